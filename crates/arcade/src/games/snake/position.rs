use std::iter;

use grid_core::Game;
use snake::{Config, LevelCell, Snake};

use crate::games::as_level::AsLevel;

/// The most that a map may start with.
const LONGEST_START: usize = 32;

impl AsLevel for Snake {
    /// A map holds neither food nor a bent snake. So the snake starts where its head is, and is as
    /// much of its length as fits in a straight line.
    fn as_level(&self) -> Config {
        let (board, head, facing) = (self.board(), self.head(), self.facing());
        let mut cells = board.cells().map(|&cell| match cell {
            LevelCell::Start(_) => LevelCell::Floor,
            other => other,
        });
        cells[head] = LevelCell::Start(facing);

        // Across a joined edge the line comes round, and must leave the cell ahead free.
        let ahead = board.neighbour(head, facing);
        let line = iter::successors(Some(head), |&cell| {
            let behind = board.neighbour(cell, facing.opposite());
            behind.filter(|&behind| behind != head && Some(behind) != ahead)
        });
        let length = line.take(self.length().min(LONGEST_START)).count();

        let level = self.config().clone().with_level(None).without_par();
        let level = level.with_cells(&cells).with_length(length as u16);
        match self.target() {
            Some(target) => level.with_target(target.saturating_sub(self.score() as u32)),
            None => level,
        }
    }
}
