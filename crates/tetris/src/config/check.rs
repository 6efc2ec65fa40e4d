//! Whether a config can be played, and in which well.

use grid_core::Size;

use super::{Config, ConfigError, LATEST_RULES};
use crate::{Board, Goal, Key, Mode, Spin};

impl Config {
    /// The starting board as it is drawn, full rows included, or else an empty one as wide as the
    /// well. It need not be playable.
    ///
    /// # Errors
    /// If the grid cannot be read, or no board is that wide.
    pub fn board(&self) -> Result<Board, ConfigError> {
        Ok(match self.grid() {
            Some(grid) => grid.parse()?,
            None => Board::new(self.size.unwrap_or(Self::DEFAULT_SIZE).width)?,
        })
    }

    /// Checks everything, and returns the board to start from and the size of its well.
    pub(crate) fn checked_well(&self) -> Result<(Board, Size), ConfigError> {
        self.rules.check(LATEST_RULES)?;
        ConfigError::check_range("start-level", self.start_level, Self::START_LEVELS)?;
        self.handling.check()?;
        self.check_goal()?;
        self.check_hold()?;
        let drawn: Option<Board> = self.grid().map(str::parse).transpose()?;
        let size = self.size.or(drawn.as_ref().map(well_for)).unwrap_or(Self::DEFAULT_SIZE);
        let size = size.within(Board::MIN_SIZE, Board::MAX_SIZE)?;
        let Some(board) = drawn else { return Ok((Board::new(size.width)?, size)) };
        if self.mode == Mode::Dig {
            return Err(ConfigError::BoardInDig);
        }
        if board.width() != size.width || board.height() > size.height {
            let board = Size::new(board.width(), board.height());
            return Err(ConfigError::BoardMisfit { board, well: size });
        }
        Ok((board.without_full_rows(), size))
    }

    fn check_goal(&self) -> Result<(), ConfigError> {
        let not_in_mode = Err(ConfigError::NotInMode { key: "goal", mode: self.mode });
        match (self.mode, self.goal) {
            (Mode::Dig | Mode::Ultra, Some(_)) => not_in_mode,
            (Mode::Classic, Some(Goal::Clear(kind))) if kind.spin() != Spin::None => not_in_mode,
            (_, Some(Goal::Rows(rows))) => ConfigError::check_range("goal", rows, Goal::ROWS),
            _ => Ok(()),
        }
    }

    fn check_hold(&self) -> Result<(), ConfigError> {
        match self.hold {
            Some(_) if !self.mode.has_key(Key::Hold) => {
                Err(ConfigError::NotInMode { key: "hold", mode: self.mode })
            }
            Some(_) if !self.can_hold => Err(ConfigError::HoldOff),
            _ => Ok(()),
        }
    }
}

fn well_for(board: &Board) -> Size {
    Size::new(board.width(), board.height().max(Board::USUAL_SIZE.height))
}
