//! The garbage of `dig`.

use grid_core::{Checksum, Rng, Size};

use crate::{Board, stack::Column};

/// The most rows in the well at once. They also never fill more than half of it.
pub(crate) const MOST_SHOWN: u32 = 10;

/// Garbage only ever comes in from below, so it is always the lowest rows of the board.
#[derive(Clone, Debug)]
pub(crate) struct Dig {
    /// Its own, so that a seed gives the same pieces and holes however it is played.
    rng: Rng,
    waiting: u32,
    shown: u32,
    most_shown: u32,
    last_hole: Option<u32>,
}

impl Dig {
    pub fn new(rows: u32, well: Size, rng: Rng) -> Self {
        let most_shown = MOST_SHOWN.min(u32::from(well.height) / 2);
        Self { rng, waiting: rows, shown: 0, most_shown, last_hole: None }
    }

    pub const fn rows_left(&self) -> u32 {
        self.waiting + self.shown
    }

    pub const fn note_cleared(&mut self, rows: Column) {
        self.shown -= (rows & !(Column::MAX >> self.shown)).count_ones();
    }

    /// Raises one row if one is due, and returns its hole, which is never below the last one.
    pub fn raise(&mut self, board: &mut Board) -> Option<i8> {
        if self.waiting == 0 || self.shown == self.most_shown {
            return None;
        }
        let width = u32::from(board.width());
        let hole = match self.last_hole {
            Some(last) => (last + 1 + self.rng.below(width - 1)) % width,
            None => self.rng.below(width),
        };
        self.last_hole = Some(hole);
        self.waiting -= 1;
        self.shown += 1;
        board.raise(hole as i8);
        Some(hole as i8)
    }

    pub fn reseed(&mut self, rng: Rng) {
        self.rng = rng;
    }

    pub fn add_to(&self, checksum: &mut Checksum) {
        checksum.rng(&self.rng).number(self.waiting).number(self.shown);
        checksum.number(self.last_hole.unwrap_or(u32::MAX));
    }
}
