use grid_core::{Game, Restart};

use super::Onet;
use crate::ConfigError;

impl Restart for Onet {
    fn restart(&mut self, seed: u64) -> Result<(), ConfigError> {
        *self = Self::new(self.config(), seed)?;
        Ok(())
    }
}
