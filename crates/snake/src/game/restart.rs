//! Starting again, in the memory of the game before.

use grid_core::{Restart, Rng};

use super::Snake;
use crate::{ConfigError, foods::Foods, start::Starts, turns::TurnQueue};

impl Restart for Snake {
    /// Allocates nothing and never fails. Walls that were [set](Snake::set_wall) are undone.
    fn restart(&mut self, seed: u64) -> Result<(), ConfigError> {
        let had_walls_set = self.setting.original.is_some();
        if let Some(original) = &self.setting.original {
            self.setting = original.clone();
        }
        self.rng = Rng::new(seed);
        let (board, starts) = (&self.setting.board, &self.setting.starts);
        let start = starts.choose(&mut self.rng);
        self.body.clear();
        if had_walls_set || matches!(starts, Starts::Drawn(_)) {
            start.mark_reach(board, &mut self.reach, &mut self.body);
        }
        self.body.extend(start.cells(board));

        self.facing = start.facing;
        (self.growing, self.vacated, self.turns) = (0, None, TurnQueue::EMPTY);
        self.timer.restart();
        (self.started, self.ending) = (false, None);
        (self.foods_eaten, self.score, self.steps) = (0, 0, 0);
        (self.foods, self.bonus) = (Foods::none(), None);
        self.serve_first_foods();
        Ok(())
    }
}
