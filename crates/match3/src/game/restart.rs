use grid_core::{Game, Restart};

use super::Match3;
use crate::ConfigError;

impl Restart for Match3 {
    fn restart(&mut self, seed: u64) -> Result<(), ConfigError> {
        *self = Self::new(self.config(), seed)?;
        Ok(())
    }
}
