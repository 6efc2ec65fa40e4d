use core::ops::RangeInclusive;

use grid_core::{ConfigFault, Pos, Size, SizeError, UnknownRules};

use crate::{BoardError, Mode};

/// Why a [`Config`](crate::Config) cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ConfigError {
    /// It is from a newer release.
    #[error(transparent)]
    Rules(#[from] UnknownRules),
    /// The well is too small or too large.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// The starting board cannot be read.
    #[error(transparent)]
    Grid(#[from] BoardError),
    /// The starting board has another width than the well, or is higher.
    #[error("a board of {board} does not fit a well of {well}; change the size, or leave it out")]
    #[non_exhaustive]
    BoardMisfit {
        /// The width of the board and the height of its stack.
        board: Size,
        /// The size of the well.
        well: Size,
    },
    /// `dig` was given a starting board.
    #[error("dig makes its own board; remove the grid, or choose another mode")]
    BoardInDig,
    /// The starting board would lose `classic` before the first move.
    #[error(
        "the stack reaches the top rows, where pieces appear; lower it, or make the well higher"
    )]
    NoRoom,
    /// A key is set to something that the mode does not have.
    #[error("{mode} cannot have this `{key}`; remove it, or choose another mode")]
    #[non_exhaustive]
    NotInMode {
        /// Its key in a level file.
        key: &'static str,
        /// The mode.
        mode: Mode,
    },
    /// A piece starts in hold, and hold is turned off.
    #[error("a piece is in `hold`, but `can-hold` is false; remove one of the two")]
    HoldOff,
    /// A number is too small or too large.
    #[error("`{key}` is {found}; use a number from {min} to {max}")]
    #[non_exhaustive]
    OutOfRange {
        /// Its key in a level file.
        key: &'static str,
        /// What it is.
        found: u32,
        /// The least that it may be.
        min: u32,
        /// The most that it may be.
        max: u32,
    },
}

impl ConfigError {
    pub(crate) fn check_range<T: Into<u32> + PartialOrd>(
        key: &'static str,
        found: T,
        range: RangeInclusive<T>,
    ) -> Result<(), Self> {
        if range.contains(&found) {
            return Ok(());
        }
        let (min, max) = range.into_inner();
        Err(Self::OutOfRange { key, found: found.into(), min: min.into(), max: max.into() })
    }
}

impl ConfigFault for ConfigError {
    fn key(&self) -> Option<&'static str> {
        Some(match self {
            Self::Rules(_) => "rules",
            Self::Size(_) | Self::BoardMisfit { .. } => "size",
            Self::Grid(_) | Self::BoardInDig | Self::NoRoom => "grid",
            Self::HoldOff => "hold",
            Self::OutOfRange { key, .. } | Self::NotInMode { key, .. } => key,
        })
    }

    fn grid_line(&self) -> Option<usize> {
        match self {
            Self::Grid(error) => error.line(),
            _ => None,
        }
    }

    fn cell(&self) -> Option<Pos> {
        match self {
            Self::Grid(BoardError::Text(error)) => error.cell(),
            _ => None,
        }
    }
}
