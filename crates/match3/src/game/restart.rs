//! Starting again, with the config already checked.

use grid_core::{Restart, Rng};

use super::{Match3, move_limit, time_limit};
use crate::{ConfigError, goal::Tally};

impl Restart for Match3 {
    /// Allocates nothing.
    fn restart(&mut self, seed: u64) -> Result<(), ConfigError> {
        let mut rng = Rng::new(seed);
        self.field = self.setup.deal(&mut rng)?;
        self.rng = rng;
        (self.moves_left, self.time_left) = (move_limit(self.config()), time_limit(self.config()));
        (self.tally, self.steps, self.spare_moves, self.ending) = (Tally::default(), 0, 0, None);
        Ok(())
    }
}
