//! What changes as a plan places pieces.

use crate::{
    Piece, Streaks,
    quick_hash::QuickHash,
    stack::{CEILING, Stack, height_of},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct State {
    pub stack: Stack,
    pub hold: Option<Piece>,
    /// How many pieces of the queue are placed or held.
    pub dealt: u8,
    pub streaks: Streaks,
    /// The rows of garbage that are yet to rise.
    pub waiting: u8,
}

impl State {
    /// Lets garbage rise. Nobody knows its hole, so that is put where it is hardest to reach.
    pub fn raise_garbage(&mut self, most: u8) {
        let rows = self.waiting.min(most).min((CEILING - self.stack.height()) as u8);
        if rows == 0 {
            return;
        }
        self.waiting -= rows;
        let columns = self.stack.columns();
        let hole = (0..columns.len()).max_by_key(|&x| height_of(columns[x]));
        let garbage = |x| if Some(x) == hole { 0 } else { !(u64::MAX >> rows) };
        self.stack = Stack::from_columns(self.stack.width(), |x| columns[x] >> rows | garbage(x));
    }

    /// Plans that reach one state in different orders have one hash.
    pub fn hash(&self) -> u64 {
        let hold = self.hold.map_or(u8::MAX, |piece| piece as u8);
        let (clears, ready) = (self.streaks.clears() as u8, self.streaks.is_back_to_back_ready());
        let rest = QuickHash::START.bytes([hold, self.dealt, clears, ready.into(), self.waiting]);
        self.stack.columns().iter().fold(rest, |hash, &column| hash.word(column)).0
    }
}
