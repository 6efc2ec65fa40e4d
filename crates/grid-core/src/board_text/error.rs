use alloc::string::String;

use crate::{Pos, Size};

/// Why a text is not a board. Lines and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// There is not one row.
    #[error("the board has no rows: draw one row of cells on each line")]
    Empty,
    /// A title, or a row that is too short or too long.
    #[error(
        "line {line}: this row has {found} cells but the others have {expected}; \
         even it up, or start the line with // if it is a title"
    )]
    #[non_exhaustive]
    UnevenRow {
        /// The line of the row.
        line: usize,
        /// Its number of cells.
        found: usize,
        /// The number of cells in most rows.
        expected: usize,
    },
    /// A cell that the game does not know.
    #[error(
        "line {line}: cell {column}, `{symbol}`, is not a symbol of this game; \
         mend it, or start the line with // if it is a title"
    )]
    #[non_exhaustive]
    UnknownSymbol {
        /// The line of the row.
        line: usize,
        /// Which cell of the row it is.
        column: usize,
        /// What is written there.
        symbol: String,
        /// The cell.
        at: Pos,
    },
    /// More rows or columns than the game takes.
    #[error("line {line}: the board is larger than {largest}; make it smaller")]
    #[non_exhaustive]
    TooLarge {
        /// The line at which the limit is passed.
        line: usize,
        /// The limit.
        largest: Size,
    },
    /// The first or last line of a pasted board is unlike the others.
    #[error("line {line}: this looks like a title, not a row; remove it, or start it with //")]
    #[non_exhaustive]
    Title {
        /// That line.
        line: usize,
    },
    /// A pasted board does not show which of its symbols is the empty cell.
    #[error("line {line}: it is not clear which cells are empty; draw those as `.`")]
    #[non_exhaustive]
    UnclearEmpty {
        /// The line of the first row.
        line: usize,
    },
}

impl BoardError {
    /// The line of the text that is at fault, if one is.
    pub fn line(&self) -> Option<usize> {
        match *self {
            Self::Empty => None,
            Self::UnevenRow { line, .. }
            | Self::UnknownSymbol { line, .. }
            | Self::TooLarge { line, .. }
            | Self::Title { line }
            | Self::UnclearEmpty { line } => Some(line),
        }
    }

    /// The cell that is at fault, if one is.
    pub fn cell(&self) -> Option<Pos> {
        match *self {
            Self::UnknownSymbol { at, .. } => Some(at),
            _ => None,
        }
    }
}
