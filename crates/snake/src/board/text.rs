//! Maps drawn as text.

use alloc::vec::Vec;
use core::{fmt, str::FromStr};

use grid_core::{Direction, Grid, Pos, Size, board_text};

use super::{Board, Cell, Portal, Wrap};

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
    },
    /// More than one head is drawn.
    #[error("line {line}: this is a second start; keep only one of ^ > v <")]
    #[non_exhaustive]
    SecondStart {
        /// The line of the second.
        line: usize,
    },
}

impl BoardError {
    /// The line of the text that is at fault, if one is.
    pub fn line(&self) -> Option<usize> {
        match *self {
            Self::Text(ref error) => error.line(),
            Self::UnpairedPortal { line, .. } | Self::SecondStart { line } => Some(line),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Symbol {
    Floor,
    Wall,
    Portal(u8),
    Start(Direction),
}

impl Symbol {
    fn read(written: &str) -> Option<Self> {
        Some(match written.as_bytes() {
            b"." => Self::Floor,
            b"#" => Self::Wall,
            b"^" => Self::Start(Direction::Up),
            b">" => Self::Start(Direction::Right),
            b"v" | b"V" => Self::Start(Direction::Down),
            b"<" => Self::Start(Direction::Left),
            [digit @ b'1'..=b'9'] | [digit @ b'1'..=b'9', b'.', b'0'] => Self::Portal(digit - b'0'),
            _ => return None,
        })
    }
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(drawing: &str) -> Result<Self, BoardError> {
        let symbols = board_text::read(drawing, Size::MAX, Symbol::read)?;
        let mut starts = symbols.iter().filter_map(|(pos, symbol)| match *symbol {
            Symbol::Start(facing) => Some((pos, facing)),
            _ => None,
        });
        let start = starts.next();
        if let Some((second, _)) = starts.next() {
            return Err(BoardError::SecondStart { line: Self::line_of(drawing, second) });
        }
        Ok(Self::new(pair_portals(&symbols, drawing)?, Wrap::None, start))
    }
}

fn pair_portals(symbols: &Grid<Symbol>, drawing: &str) -> Result<Grid<Cell>, BoardError> {
    let mut cells =
        symbols.map(|&symbol| if symbol == Symbol::Wall { Cell::Wall } else { Cell::Floor });
    for number in 1..=9 {
        let ends = symbols.iter().filter(|&(_, &symbol)| symbol == Symbol::Portal(number));
        let ends: Vec<Pos> = ends.map(|(pos, _)| pos).collect();
        match ends[..] {
            [] => {}
            [one, other] => {
                cells[one] = Cell::Portal(Portal { number, twin: other });
                cells[other] = Cell::Portal(Portal { number, twin: one });
            }
            [.., last] => {
                let line = Board::line_of(drawing, last);
                return Err(BoardError::UnpairedPortal { line, number, found: ends.len() });
            }
        }
    }
    Ok(cells)
}

impl Board {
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
                Cell::Portal(portal) => write!(f, "{}", portal.number)?,
            }
        }
        Ok(())
    }

    pub(crate) fn head_symbol(facing: Direction) -> char {
        match facing {
            Direction::Up => '^',
            Direction::Right => '>',
            Direction::Down => 'v',
            Direction::Left => '<',
        }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.draw(f, |pos| {
            self.start.filter(|&(head, _)| head == pos).map(|(_, facing)| Self::head_symbol(facing))
        })
    }
}
