use alloc::{boxed::Box, format, string::ToString, vec::Vec};
use core::{fmt, str::FromStr};

use grid_core::{Grid, Pos, Size, SizeError, board_text};

use super::{
    Bits, BySize, CellSet, Chain, KindBoards, NARROW, Spot, Swaps, WIDE, by_size, fits_narrow,
};
use crate::{Kind, kind::MAX_KINDS};

/// Plain tiles and empty cells, to find chains and swaps on without a game.
///
/// It holds any eight kinds, on up to 16×16 cells. No query allocates.
///
/// ```
/// # use match3::{Board, Pos, Shape};
/// let board: Board = "
///     A B C B
///     A C B .
///     A A A C"
///     .parse()?;
/// assert_eq!(board.matched().len(), 5);
/// assert_eq!(board.chains().map(|chain| chain.shape).collect::<Vec<_>>(), [Shape::L]);
/// assert_eq!(board.swaps().iter().collect::<Vec<_>>(), [(Pos::new(2, 0), Pos::new(2, 1))]);
/// # Ok::<(), match3::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: Size,
    /// The kind that each bitboard stands for, in the order that they were met.
    kinds: Vec<Kind>,
    tiles: BySize<KindBoards<NARROW>, Box<KindBoards<WIDE>>>,
}

impl Board {
    /// The largest board, here and in a game.
    pub const MAX_SIZE: Size = Size::new(16, 16);

    /// The board with these kinds, where `None` is an empty cell.
    ///
    /// # Errors
    /// If it is larger than [`MAX_SIZE`](Self::MAX_SIZE), or has more than eight kinds.
    pub fn from_grid(grid: &Grid<Option<Kind>>) -> Result<Self, BoardError> {
        Self::from_drawn_grid(grid, None)
    }

    /// Reads a board as people paste it, with what [`board_text::tidy`] passes over.
    ///
    /// # Errors
    /// If it is not a board, or could be read in two ways.
    pub fn from_pasted(text: &str) -> Result<Self, BoardError> {
        board_text::tidy(text, "")?.parse()
    }

    fn from_drawn_grid(
        grid: &Grid<Option<Kind>>,
        drawing: Option<&str>,
    ) -> Result<Self, BoardError> {
        let size = grid.size().within(Size::MIN, Self::MAX_SIZE)?;
        let mut tiles = if fits_narrow(size) {
            BySize::Narrow(KindBoards::EMPTY)
        } else {
            BySize::Wide(Box::new(KindBoards::EMPTY))
        };
        let mut kinds = Vec::new();
        for (at, kind) in grid.iter().filter_map(|(at, &kind)| Some((at, kind?))) {
            let index = kinds.iter().position(|&known| known == kind).unwrap_or_else(|| {
                kinds.push(kind);
                kinds.len() - 1
            });
            if index == MAX_KINDS {
                let line = drawing.and_then(|drawing| board_text::line_of(drawing, at));
                return Err(BoardError::TooManyKinds { line, at });
            }
            by_size!(&mut tiles, tiles => tiles[Kind::from_index(index)].insert(Spot::at(at)));
        }
        Ok(Self { size, kinds, tiles })
    }

    /// The width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The kind of the tile in a cell, or `None` if it is empty or off the board.
    pub fn get(&self, pos: Pos) -> Option<Kind> {
        self.size.index_of(pos)?;
        let holds = |index| by_size!(&self.tiles, tiles => tiles[Kind::from_index(index)].contains(Spot::at(pos)));
        (0..self.kinds.len()).find(|&index| holds(index)).map(|index| self.kinds[index])
    }

    /// Puts a tile in a cell, or empties it. A cell that is off the board is passed over.
    ///
    /// ```
    /// # use match3::{Board, Kind, Pos};
    /// let mut board: Board = "A B A".parse()?;
    /// board.set(Pos::new(1, 0), Kind::new(1))?;
    /// assert_eq!(board.matched().len(), 3);
    /// # Ok::<(), match3::BoardError>(())
    /// ```
    ///
    /// # Errors
    /// If the board would have more than eight kinds. Nothing has changed then.
    pub fn set(&mut self, pos: Pos, kind: Option<Kind>) -> Result<(), BoardError> {
        // Equal boards keep their kinds in the same order, so the whole board is laid again.
        let cells = Grid::from_fn(self.size, |at| if at == pos { kind } else { self.get(at) })?;
        *self = Self::from_grid(&cells)?;
        Ok(())
    }

    /// Every cell that is in a line of three or more alike.
    #[inline]
    pub fn matched(&self) -> CellSet {
        CellSet(by_size!(map &self.tiles, tiles => tiles.links().cells()))
    }

    /// Every chain, in the reading order of their first cells. Lines that cross are one chain;
    /// lines that only touch are two.
    pub fn chains(&self) -> impl Iterator<Item = Chain> {
        match &self.tiles {
            BySize::Narrow(tiles) => BySize::Narrow(self.chains_in(tiles, BySize::Narrow)),
            BySize::Wide(tiles) => BySize::Wide(self.chains_in(tiles, BySize::Wide)),
        }
    }

    /// Every swap of two neighbours of different kinds that puts one of them in a chain.
    #[inline]
    pub fn swaps(&self) -> Swaps {
        // With one `Swaps` round the whole match, a narrow answer is copied at the size of a wide one.
        match &self.tiles {
            BySize::Narrow(tiles) => Swaps(BySize::Narrow(tiles.swaps(Bits::EMPTY))),
            BySize::Wide(tiles) => Swaps(BySize::Wide(tiles.swaps(Bits::EMPTY))),
        }
    }

    fn chains_in<const N: usize>(
        &self,
        tiles: &KindBoards<N>,
        wrap: fn(Bits<N>) -> BySize<Bits<NARROW>, Bits<WIDE>>,
    ) -> impl Iterator<Item = Chain> {
        tiles.links().groups().filter_map(move |group| {
            let (cells, centre) = (CellSet(wrap(group.cells)), group.centre.pos());
            Some(Chain { kind: self.get(centre)?, shape: group.shape, cells, centre })
        })
    }
}

/// Reads [board text](grid_core::board_text): `.` or `0` is empty, and a letter or a number is a
/// kind.
impl FromStr for Board {
    type Err = BoardError;

    fn from_str(drawing: &str) -> Result<Self, Self::Err> {
        let grid = board_text::read(drawing, Self::MAX_SIZE, |symbol| match symbol {
            "." => Some(None),
            _ => board_text::tile_number(symbol).map(|number| Some(Kind(number))),
        })?;
        Self::from_drawn_grid(&grid, Some(drawing))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbol = |pos| self.get(pos).map_or_else(|| ".".into(), |kind| kind.to_string());
        let symbols = Grid::from_fn(self.size, symbol).map_err(|_| fmt::Error)?;
        f.write_str(board_text::write(&symbols).trim_end())
    }
}

/// Why a text or a grid is not a [`Board`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// It is not board text.
    #[error(transparent)]
    Text(#[from] board_text::BoardError),
    /// It is too large.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// It has a ninth kind.
    #[error(
        "{}the tile at {at} is of a ninth kind; use at most {MAX_KINDS} kinds",
        line.map(|line| format!("line {line}: ")).unwrap_or_default()
    )]
    #[non_exhaustive]
    TooManyKinds {
        /// The line of that tile, if the board was a text.
        line: Option<usize>,
        /// The first tile of that kind.
        at: Pos,
    },
}

impl BoardError {
    /// The line of the text that is at fault, from 1, if one is.
    pub fn line(&self) -> Option<usize> {
        match self {
            Self::Text(error) => error.line(),
            Self::Size(_) => None,
            Self::TooManyKinds { line, .. } => *line,
        }
    }
}
