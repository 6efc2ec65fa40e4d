//! A level's grid as typed cells.

use core::fmt;

use grid_core::{Grid, Size, board_text};

use crate::{Board, Config, ConfigError, Kind, board::Cell};

/// What a level puts on one cell. `Display` writes its symbol in a grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum LevelCell {
    /// Nothing: `.`.
    Empty,
    /// A tile whose kind is left to the deal: `?`.
    #[default]
    Dealt,
    /// A tile of this kind. A level has these or dealt ones, but not both.
    Tile(Kind),
    /// A [stone](Board::with_stones): `#`.
    Stone,
}

impl LevelCell {
    fn read(symbol: &str) -> Option<Self> {
        if symbol == "?" {
            return Some(Self::Dealt);
        }
        Some(match Cell::read(symbol)? {
            Cell::Empty => Self::Empty,
            Cell::Tile(kind) => Self::Tile(kind),
            Cell::Stone => Self::Stone,
        })
    }

    /// Any kind will do for a tile that is to be dealt, since the deal replaces it.
    pub(super) fn before_the_deal(self) -> Cell {
        match self {
            Self::Empty => Cell::Empty,
            Self::Dealt => Cell::Tile(Kind::FIRST),
            Self::Tile(kind) => Cell::Tile(kind),
            Self::Stone => Cell::Stone,
        }
    }
}

impl fmt::Display for LevelCell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.pad("."),
            Self::Dealt => f.pad("?"),
            Self::Stone => f.pad("#"),
            Self::Tile(kind) => match kind.letter() {
                Some(letter) => letter.fmt(f),
                None => kind.fmt(f),
            },
        }
    }
}

impl Config {
    /// The cells of the [`grid`](Self::grid), or of a full board of the [`size`](Self::size),
    /// whether or not they can be played.
    ///
    /// # Errors
    /// If the grid is not a drawing of a board, or the size is out of range.
    pub fn cells(&self) -> Result<Grid<LevelCell>, ConfigError> {
        match &self.grid {
            Some(drawing) => Ok(board_text::read(drawing, Board::MAX_SIZE, LevelCell::read)?),
            None => (self.size.unwrap_or(Self::DEFAULT_SIZE).within(Size::MIN, Board::MAX_SIZE))
                .and_then(|size| Grid::filled(size, LevelCell::Dealt))
                .map_err(|error| ConfigError::Size(error.into())),
        }
    }

    /// Draws the [`grid`](Self::grid), in place of any size. It sets [`stones`](Self::stones) to
    /// whether there are any, and keeps [`kinds`](Self::kinds) unless a tile has its own.
    ///
    /// Text cannot hold a single column with a kind past 26, so that gains an empty column.
    ///
    /// ```
    /// # use onet_path::{Config, Game, LevelCell, Mode, Onet, Pos, Size};
    /// let level = Config::new(Mode::Campaign).with_size(Size::new(4, 2));
    /// let mut cells = level.cells()?;
    /// cells[Pos::new(0, 0)] = LevelCell::Empty;
    /// cells[Pos::new(2, 1)] = LevelCell::Stone;
    /// let level = level.with_cells(&cells);
    /// assert_eq!(level.grid(), Some(".???\n??#?\n"));
    /// assert_eq!(Onet::new(&level, 1)?.tiles_left(), 6);
    /// # Ok::<(), onet_path::ConfigError>(())
    /// ```
    #[must_use]
    pub fn with_cells(self, cells: &Grid<LevelCell>) -> Self {
        let is_fixed = cells.cells().iter().any(|cell| matches!(cell, LevelCell::Tile(_)));
        let kinds = self.kinds.filter(|_| !is_fixed);
        let stones = cells.cells().contains(&LevelCell::Stone);
        let drawing = board_text::write_compact(&board_text::readable(cells, LevelCell::Empty));
        self.with_grid(drawing).with_kinds(kinds).with_stones(stones)
    }
}
