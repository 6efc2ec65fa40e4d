use grid_core::{Game, Restart};

use super::Snake;
use crate::ConfigError;

impl Restart for Snake {
    fn restart(&mut self, seed: u64) -> Result<(), ConfigError> {
        *self = Self::new(self.config(), seed)?;
        Ok(())
    }
}
