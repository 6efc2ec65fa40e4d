//! Starting again, in the memory of the game before.

use grid_core::{Restart, Rng};

use super::Onet;
use crate::ConfigError;

impl Restart for Onet {
    /// Allocates nothing and never fails.
    fn restart(&mut self, seed: u64) -> Result<(), ConfigError> {
        self.board.clone_from(&self.layout.board);
        self.dealer.forget();
        self.rng = Rng::new(seed);
        (self.stage, self.score, self.pairs_removed) = (1, 0, 0);
        (self.streak, self.longest_streak) = (None, 0);
        (self.hint, self.hints_used, self.shuffles_used) = (None, 0, 0);
        self.ending = None;
        self.start_stage();
        Ok(())
    }
}
