//! Tiles on a grid, with no game around them.

mod edit;
mod pairs;
mod removal;
mod stones;
mod text;
#[cfg(all(feature = "simd", target_arch = "x86_64"))]
mod vector;
mod walled_in;

use alloc::{boxed::Box, vec::Vec};

use grid_core::{Grid, Pos, Size, SizeError, board_text};
pub use removal::Slide;
pub(crate) use text::Cell;

use crate::{
    Illegal, Kind, Path,
    occupancy::{Occupancy, Spot},
    stones::Stones,
};

/// Two cells whose tiles are removed together.
pub type Pair = (Pos, Pos);

/// Tiles on a grid, and the paths between them.
///
/// Read one from text, where `.` is an empty cell, a letter or number is a kind and `#` is a
/// [stone](Self::with_stones), or build one with [`from_fn`](Self::from_fn). Paths may use the
/// empty margin round the board unless [`with_margin`](Self::with_margin) forbids it.
///
/// ```
/// # use onet_path::{Board, Pos};
/// let board: Board = "ABA".parse()?;
/// let over_the_top = [(0, 0), (0, -1), (2, -1), (2, 0)].map(Pos::from);
/// assert_eq!(board.moves()[0].corners(), over_the_top);
/// assert!(board.with_margin(false).moves().is_empty());
/// # Ok::<(), onet_path::BoardError>(())
/// ```
pub struct Board {
    cells: Grid<Option<Kind>>,
    occupancy: Box<Occupancy>,
    /// `None` unless there is one, so that other boards pay nothing for them.
    stones: Option<Box<Stones>>,
    tiles_left: u32,
}

/// Why there is no such board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// The text is not a drawing of a board.
    #[error(transparent)]
    Text(#[from] board_text::BoardError),
    /// A side is 0, or longer than that of [`Board::MAX_SIZE`].
    #[error(transparent)]
    Size(#[from] SizeError),
}

impl BoardError {
    /// The line of the text that is at fault, from 1, if one is.
    pub fn line(&self) -> Option<usize> {
        match self {
            Self::Text(error) => error.line(),
            Self::Size(_) => None,
        }
    }
}

impl Board {
    /// The largest board.
    pub const MAX_SIZE: Size = Size::new(62, 62);

    /// A board whose cells are made by `tile`, in reading order.
    ///
    /// # Errors
    /// If a side is 0, or longer than that of [`MAX_SIZE`](Self::MAX_SIZE).
    pub fn from_fn(
        size: Size,
        mut tile: impl FnMut(Pos) -> Option<Kind>,
    ) -> Result<Self, SizeError> {
        let cells = Grid::filled(size.within(Size::MIN, Self::MAX_SIZE)?, None)?;
        let occupancy = Box::new(Occupancy::empty(size));
        let mut board = Self { cells, occupancy, stones: None, tiles_left: 0 };
        board.put(size.positions().filter_map(|pos| Some((pos, tile(pos)?))));
        Ok(board)
    }

    /// The same board, with paths allowed to leave it by one cell or not.
    #[must_use]
    pub fn with_margin(mut self, margin: bool) -> Self {
        self.occupancy.set_margin(margin);
        self
    }

    /// Whether paths may leave the board by one cell.
    pub fn margin(&self) -> bool {
        self.occupancy.has_margin()
    }

    /// The width and height, without the margin.
    #[inline]
    pub fn size(&self) -> Size {
        self.cells.size()
    }

    /// The tile on a cell; `None` if it is empty, holds a stone or is off the board.
    #[inline]
    pub fn get(&self, pos: Pos) -> Option<Kind> {
        *self.cells.get(pos)?
    }

    /// The tile on every cell. A [stone](Self::is_stone) is no tile.
    pub fn grid(&self) -> &Grid<Option<Kind>> {
        &self.cells
    }

    /// Every tile with its cell, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (Pos, Kind)> + Clone {
        self.cells.iter().filter_map(|(pos, &tile)| Some((pos, tile?)))
    }

    /// The number of tiles.
    #[inline]
    pub fn tiles_left(&self) -> u32 {
        self.tiles_left
    }

    /// Whether there is a [`path`](Self::path), which is quicker to learn than the path itself.
    #[inline]
    pub fn connects(&self, a: Pos, b: Pos) -> bool {
        self.are_two_cells(a, b) && self.occupancy.joins(Spot::of(a), Spot::of(b))
    }

    /// The path from `a` to `b` through empty cells, whatever is on those two.
    ///
    /// It has the fewest segments, and then the fewest steps. Of equals, it is the one that
    /// crosses in the topmost row, or else in the leftmost column. There is none if it would take
    /// more than three segments, or if `a` and `b` are not two different cells of the board.
    ///
    /// ```
    /// # use onet_path::{Board, Pos};
    /// let board: Board = "A.BB
    ///                     C..A".parse()?;
    /// let path = board.path(Pos::new(0, 0), Pos::new(3, 1)).unwrap();
    /// assert_eq!(path.corners(), [(0, 0), (1, 0), (1, 1), (3, 1)].map(Pos::from));
    /// # Ok::<(), onet_path::BoardError>(())
    /// ```
    pub fn path(&self, a: Pos, b: Pos) -> Option<Path> {
        self.are_two_cells(a, b).then(|| Path::best(&self.occupancy, Spot::of(a), Spot::of(b)))?
    }

    /// The path by which two tiles can be removed.
    ///
    /// # Errors
    /// Unless `a` and `b` hold two tiles of one kind that a path joins.
    pub fn check_pair(&self, a: Pos, b: Pos) -> Result<Path, Illegal> {
        let tile = |pos| self.get(pos).ok_or(Illegal::NoTile(pos));
        if tile(a)? != tile(b)? {
            Err(Illegal::DifferentKinds)
        } else if a == b {
            Err(Illegal::SameTile)
        } else {
            self.path(a, b).ok_or(Illegal::NoPath)
        }
    }

    /// Every legal pair, once, as its path. They are in the reading order of their starts and
    /// then of their ends, and each starts at the earlier of its tiles.
    pub fn moves(&self) -> Vec<Path> {
        let mut pairs = Vec::new();
        self.pairs(&mut pairs);
        pairs.sort_unstable();
        pairs.into_iter().filter_map(|(a, b)| self.path(a, b)).collect()
    }

    #[inline]
    fn are_two_cells(&self, a: Pos, b: Pos) -> bool {
        self.size().contains(a) && self.size().contains(b) && a != b
    }

    pub(crate) fn occupancy(&self) -> &Occupancy {
        &self.occupancy
    }

    /// How many tiles there are of each kind.
    pub(crate) fn census(&self) -> [u16; Kind::TABLE] {
        let mut counts = [0; Kind::TABLE];
        self.cells.cells().iter().flatten().for_each(|kind| counts[kind.slot()] += 1);
        counts
    }

    /// A kind that can never be cleared, since it has an odd number of tiles.
    pub(crate) fn odd_kind(&self) -> Option<Kind> {
        Kind::new(self.census().iter().position(|count| count % 2 == 1)? as u8)
    }

    /// Puts tiles on cells of the board, in place of any that are there. None may hold a stone.
    pub(crate) fn put(&mut self, tiles: impl IntoIterator<Item = (Pos, Kind)>) {
        for (pos, kind) in tiles {
            if self.cells[pos].replace(kind).is_none() {
                self.occupancy.toggle(Spot::of(pos));
                self.tiles_left += 1;
            }
        }
        self.occupancy.refresh();
    }
}

impl Clone for Board {
    fn clone(&self) -> Self {
        let Self { cells, occupancy, stones, .. } = self;
        Self { cells: cells.clone(), occupancy: occupancy.clone(), stones: stones.clone(), ..*self }
    }

    fn clone_from(&mut self, source: &Self) {
        let Self { cells, occupancy, stones, tiles_left } = source;
        self.cells.clone_from(cells);
        self.occupancy.clone_from(occupancy);
        self.stones.clone_from(stones);
        self.tiles_left = *tiles_left;
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.cells == other.cells && self.stones == other.stones && self.margin() == other.margin()
    }
}

impl Eq for Board {}
