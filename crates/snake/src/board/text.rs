//! Maps as they are drawn: in text, or as typed cells.

use alloc::vec::Vec;
use core::{fmt, str::FromStr};

use grid_core::{Grid, Pos, Size, board_text};

use super::{Board, Cell, LevelCell, Portal, PortalNumber, Wrap};

/// Why a text is not a map. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// It is not a rectangle of known symbols.
    #[error(transparent)]
    Text(#[from] board_text::BoardError),
    /// A portal's digit stands once, or more than twice.
    #[error("line {line}: portal {number} has {found} end(s); draw its digit exactly twice")]
    #[non_exhaustive]
    UnpairedPortal {
        /// The line of its last end.
        line: usize,
        /// Its digit.
        number: u8,
        /// How often the digit stands.
        found: usize,
        /// Its last end.
        at: Pos,
    },
    /// More than one head is drawn.
    #[error("line {line}: this is a second start; keep only one of ^ > v <")]
    #[non_exhaustive]
    SecondStart {
        /// The line of the second.
        line: usize,
        /// The second.
        at: Pos,
    },
}

impl BoardError {
    /// The line of the text that is at fault, if one is.
    pub fn line(&self) -> Option<usize> {
        match *self {
            Self::Text(ref error) => error.line(),
            Self::UnpairedPortal { line, .. } | Self::SecondStart { line, .. } => Some(line),
        }
    }

    /// The cell that is at fault, if one is.
    pub fn cell(&self) -> Option<Pos> {
        match *self {
            Self::Text(ref error) => error.cell(),
            Self::UnpairedPortal { at, .. } | Self::SecondStart { at, .. } => Some(at),
        }
    }
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(drawing: &str) -> Result<Self, BoardError> {
        let drawn = board_text::read(drawing, Size::MAX, LevelCell::read)?;
        Self::checked(&drawn, &|at| Self::line_of(drawing, at))
    }
}

impl Board {
    /// The map with these cells, and no edges joined.
    ///
    /// ```
    /// # use snake::{Board, LevelCell, PortalNumber, Pos};
    /// let mut cells = "....#".parse::<Board>()?.cells();
    /// cells[Pos::new(1, 0)] = LevelCell::Portal(PortalNumber::new(1).unwrap());
    /// assert_eq!(Board::from_cells(&cells).unwrap_err().cell(), Some(Pos::new(1, 0)));
    /// cells[Pos::new(3, 0)] = cells[Pos::new(1, 0)];
    /// assert_eq!(Board::from_cells(&cells)?.to_string(), ".1.1#");
    /// # Ok::<(), snake::BoardError>(())
    /// ```
    ///
    /// # Errors
    /// If a portal has not exactly two ends, or there are two starts. The error's line is the row,
    /// from 1.
    pub fn from_cells(cells: &Grid<LevelCell>) -> Result<Self, BoardError> {
        Self::checked(cells, &|at| at.y as usize + 1)
    }

    /// The cells as they are drawn, to change and give to [`from_cells`](Self::from_cells).
    pub fn cells(&self) -> Grid<LevelCell> {
        let mut drawn = self.cells.map(|cell| match cell {
            Cell::Floor => LevelCell::Floor,
            Cell::Wall => LevelCell::Wall,
            Cell::Portal(portal) => LevelCell::Portal(portal.number),
        });
        if let Some((head, facing)) = self.start {
            drawn[head] = LevelCell::Start(facing);
        }
        drawn
    }

    fn checked(drawn: &Grid<LevelCell>, line_of: LineOf<'_>) -> Result<Self, BoardError> {
        let mut starts = drawn.iter().filter_map(|(pos, cell)| match *cell {
            LevelCell::Start(facing) => Some((pos, facing)),
            _ => None,
        });
        let start = starts.next();
        if let Some((at, _)) = starts.next() {
            return Err(BoardError::SecondStart { line: line_of(at), at });
        }
        Ok(Self::new(pair_portals(drawn, line_of)?, Wrap::None, start))
    }

    /// The line of a sound drawing on which a cell stands.
    pub(crate) fn line_of(drawing: &str, cell: Pos) -> usize {
        board_text::line_of(drawing, cell).unwrap_or(1)
    }

    /// Writes the map, with whatever `overlay` puts on its floor.
    pub(crate) fn draw(
        &self,
        f: &mut fmt::Formatter<'_>,
        overlay: impl Fn(Pos) -> Option<char>,
    ) -> fmt::Result {
        for (pos, cell) in self.iter() {
            if pos.x == 0 && pos.y > 0 {
                writeln!(f)?;
            }
            match cell {
                Cell::Floor => write!(f, "{}", overlay(pos).unwrap_or('.'))?,
                Cell::Wall => write!(f, "#")?,
                Cell::Portal(portal) => write!(f, "{}", portal.number())?,
            }
        }
        Ok(())
    }
}

type LineOf<'a> = &'a dyn Fn(Pos) -> usize;

fn pair_portals(drawn: &Grid<LevelCell>, line_of: LineOf<'_>) -> Result<Grid<Cell>, BoardError> {
    let mut cells =
        drawn.map(|&cell| if cell == LevelCell::Wall { Cell::Wall } else { Cell::Floor });
    for number in PortalNumber::all() {
        let ends = drawn.iter().filter(|&(_, &cell)| cell == LevelCell::Portal(number));
        let ends: Vec<Pos> = ends.map(|(pos, _)| pos).collect();
        match ends[..] {
            [] => {}
            [one, other] => {
                cells[one] = Cell::Portal(Portal { number, twin: other });
                cells[other] = Cell::Portal(Portal { number, twin: one });
            }
            [.., at] => {
                let (line, number, found) = (line_of(at), number.get(), ends.len());
                return Err(BoardError::UnpairedPortal { line, number, found, at });
            }
        }
    }
    Ok(cells)
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(board_text::write_compact(&self.cells()).trim_end())
    }
}
