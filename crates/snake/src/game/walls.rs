//! Raising and lowering walls during a game, which is how a rule from outside acts on it.

use alloc::sync::Arc;

use grid_core::Pos;

use super::Snake;
use crate::{Cell, cell_set::CellId};

/// Why [`Snake::set_wall`] refuses a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WallError {
    /// The cell is off the board.
    #[error("the cell is off the board")]
    OffBoard,
    /// It holds a portal, the snake, a food or the bonus.
    #[error("the cell holds a portal, the snake or food")]
    Taken,
}

impl Snake {
    /// Turns a free cell into a wall, or a wall into floor, with no move and no event. Food may
    /// appear on a wall that is lowered, and behind one that is raised.
    ///
    /// It is no [`Action`](crate::Action), so neither a replay nor the checksum holds it. To make
    /// a rule of it, wrap this game in a [`Game`](crate::Game) of your own.
    ///
    /// ```
    /// # use snake::{Config, Direction, Game, Pos, Snake};
    /// let mut game = Snake::new(&Config::default().with_grid("..>#\n...."), 1)?;
    /// game.set_wall(Pos::new(3, 0), false)?;
    /// assert!(game.is_safe(Direction::Right));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the cell is off the board or taken. Nothing has changed then.
    pub fn set_wall(&mut self, pos: Pos, wall: bool) -> Result<(), WallError> {
        let cell = CellId::new(self.board().size().index_of(pos).ok_or(WallError::OffBoard)?);
        let new = if wall { Cell::Wall } else { Cell::Floor };
        match self.board().get(pos) {
            Some(old) if old == new => return Ok(()),
            Some(Cell::Portal(_)) => return Err(WallError::Taken),
            _ if self.symbol_at(pos).is_some() => return Err(WallError::Taken),
            _ => {}
        }
        let original = self.setting.original.as_ref().unwrap_or(&self.setting).clone();
        let setting = Arc::make_mut(&mut self.setting);
        setting.original = Some(original);
        setting.board.set(pos, new);
        if wall {
            self.reach.remove(cell);
        } else {
            self.reach.insert(cell);
        }
        Ok(())
    }
}
