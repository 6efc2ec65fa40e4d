use grid_core::board_text;

use crate::FumenError;

/// Why a text or a builder does not make a [`Board`](crate::Board).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// It is not a rectangle of cells.
    #[error(transparent)]
    Text(#[from] board_text::BoardError),
    /// It is a damaged fumen.
    #[error(transparent)]
    Fumen(#[from] FumenError),
    /// It is too narrow or too wide.
    #[error(
        "{}the board is {found} cells wide; make it from 4 to 16",
        line.map(|line| alloc::format!("line {line}: ")).unwrap_or_default()
    )]
    #[non_exhaustive]
    Width {
        /// The line of its first row, if the board was a text.
        line: Option<usize>,
        /// Its number of columns.
        found: u16,
    },
    /// It is too high.
    #[error("line {line}: the stack is {found} rows high; make it 40 at most")]
    #[non_exhaustive]
    Height {
        /// The line of its highest block.
        line: usize,
        /// Its number of rows.
        found: u16,
    },
    /// It is a pasted fumen of a version that cannot be read.
    #[error(
        "this is a fumen of version {found:03}, and only 115 and 110 can be read; \
         open it in a fumen editor, and copy it from there as v115"
    )]
    #[non_exhaustive]
    FumenVersion {
        /// The number in its prefix.
        found: u16,
    },
    /// It is a pasted drawing with no symbol that is known to mean empty.
    #[error("line {line}: no cell of the board is empty; draw the empty ones as `.`")]
    #[non_exhaustive]
    NoEmptyCell {
        /// The line of its first row.
        line: usize,
    },
    /// A builder was given a cell that the board does not have.
    #[error(transparent)]
    OffBoard(#[from] OffBoard),
}

impl BoardError {
    /// The line of the text that is at fault, from 1, if one is.
    pub fn line(&self) -> Option<usize> {
        match self {
            Self::Text(error) => error.line(),
            Self::Width { line, .. } => *line,
            Self::Height { line, .. } | Self::NoEmptyCell { line } => Some(*line),
            Self::Fumen(_) | Self::FumenVersion { .. } | Self::OffBoard(_) => None,
        }
    }
}

/// A piece was put where there is no room for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the piece does not fit there; choose a place within the well whose cells are empty")]
#[non_exhaustive]
pub struct Misfit;

/// A cell lies beside the board, below it, or above the highest well.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "column {column}, row {row} is off the board; count from 0 at the bottom left, up to row 39"
)]
#[non_exhaustive]
pub struct OffBoard {
    /// Its column.
    pub column: i8,
    /// Its row, from 0 at the floor.
    pub row: i8,
}
