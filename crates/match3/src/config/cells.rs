//! A level's grid as typed cells.

use grid_core::{Grid, Size, board_text};

use super::{Config, ConfigError};
use crate::{Board, Content, LevelCell};

const MIN_PLAIN_SIZE: Size = Size::new(3, 3);

impl Config {
    /// The cells of the [`grid`](Self::grid), or of a plain board of the [`size`](Self::size),
    /// whether or not they can be played.
    ///
    /// # Errors
    /// If the grid is not a drawing of a board, or the size is out of range.
    pub fn cells(&self) -> Result<Grid<LevelCell>, ConfigError> {
        match &self.grid {
            Some(drawing) => Ok(board_text::read(drawing, Board::MAX_SIZE, LevelCell::read)?),
            None => (self.size.unwrap_or(Self::DEFAULT_SIZE))
                .within(MIN_PLAIN_SIZE, Board::MAX_SIZE)
                .and_then(|size| Grid::filled(size, LevelCell::default()))
                .map_err(ConfigError::Size),
        }
    }

    /// Draws the [`grid`](Self::grid), in place of any size, and turns
    /// [wasabi](Self::with_wasabi) on if there is any.
    ///
    /// Text cannot hold a single column with a symbol of several characters, so that gains a
    /// column of holes.
    ///
    /// ```
    /// # use match3::{Config, Content, LevelCell, Pos, Size};
    /// let level = Config::default().with_size(Size::new(4, 3));
    /// let mut cells = level.cells()?;
    /// cells[Pos::new(0, 0)] = LevelCell::new(Content::Hole);
    /// cells[Pos::new(3, 2)] = LevelCell::new(Content::Crate(1)).with_jelly(1);
    /// assert_eq!(level.with_cells(&cells).grid(), Some(".  ?  ?  ?\n?  ?  ?  ?\n?  ?  ?  #~\n"));
    /// # Ok::<(), match3::ConfigError>(())
    /// ```
    #[must_use]
    pub fn with_cells(self, cells: &Grid<LevelCell>) -> Self {
        let has_wasabi = cells.cells().iter().any(|cell| cell.content() == Content::Wasabi);
        let wasabi = self.wasabi || has_wasabi;
        let cells = board_text::readable(cells, LevelCell::new(Content::Hole));
        self.with_grid(board_text::write(&cells)).with_wasabi(wasabi)
    }
}
