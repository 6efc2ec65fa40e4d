//! A map's grid as typed cells.

use grid_core::{Grid, Size, board_text};

use super::{Config, ConfigError};
use crate::{BoardError, LevelCell};

impl Config {
    /// The cells of the [`grid`](Self::grid), or of an open board of the [`size`](Self::size),
    /// whether or not they can be played.
    ///
    /// # Errors
    /// If the grid is not a rectangle of known symbols, or the size is out of range.
    pub fn cells(&self) -> Result<Grid<LevelCell>, ConfigError> {
        Ok(match &self.grid {
            Some(grid) => {
                board_text::read(grid, Size::MAX, LevelCell::read).map_err(BoardError::from)?
            }
            None => Grid::filled(self.size.unwrap_or(Self::DEFAULT_SIZE), LevelCell::Floor)?,
        })
    }

    /// Draws the [`grid`](Self::grid), in place of any size.
    ///
    /// ```
    /// # use snake::{Config, Direction, LevelCell, Pos, Size};
    /// let map = Config::default().with_size(Size::new(5, 2));
    /// let mut cells = map.cells()?;
    /// cells[Pos::new(2, 0)] = LevelCell::Start(Direction::Right);
    /// cells[Pos::new(4, 1)] = LevelCell::Wall;
    /// assert_eq!(map.with_cells(&cells).grid(), Some("..>..\n....#\n"));
    /// # Ok::<(), snake::ConfigError>(())
    /// ```
    #[must_use]
    pub fn with_cells(self, cells: &Grid<LevelCell>) -> Self {
        self.with_grid(board_text::write_compact(cells))
    }
}
