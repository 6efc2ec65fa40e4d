use super::Tetris;
use crate::quick_hash::QuickHash;

impl Tetris {
    /// A quick hash of the position, for the table of a search: which cells are filled, the piece
    /// in play and its place, hold, the pieces to come, what is in the bag, the streaks, and the garbage
    /// that waits.
    ///
    /// It leaves out colours, time, keys, the score, the counts and the generator, so two ways to one
    /// position hash alike. It may change between releases: store a
    /// [`checksum`](crate::Game::checksum) instead.
    pub fn position_hash(&self) -> u64 {
        let falling = self.falling().map_or([u8::MAX; _], |piece| piece.to_bytes());
        let hold = [self.hold.map_or(u8::MAX, |piece| piece as u8), self.hold_used.into()];
        let streaks =
            u64::from(self.streaks.clears()) << 1 | u64::from(self.streaks.is_back_to_back_ready());
        let hash = QuickHash(self.board.shape_hash()).bytes(falling.into_iter().chain(hold));
        self.dealer.mix_into(self.meter.mix_into(hash.word(streaks))).0
    }
}
