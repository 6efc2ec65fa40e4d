use grid_core::{ConfigFault, Pos, UnknownRules, board_text};

use crate::{Config, DealError};

/// Why a [`Config`] cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ConfigError {
    /// It asks for rules that this release does not have.
    #[error(transparent)]
    Rules(#[from] UnknownRules),
    /// A board of its size cannot be dealt.
    #[error(transparent)]
    Size(DealError),
    /// Its number of kinds cannot be dealt.
    #[error(transparent)]
    Kinds(DealError),
    /// Its grid is not a drawing of a board.
    #[error(transparent)]
    Grid(#[from] board_text::BoardError),
    /// The tiles of its grid cannot be played.
    #[error(transparent)]
    Layout(DealError),
    /// Its grid has both tiles to be dealt and fixed ones.
    #[error(
        "line {line}: the grid mixes `?` with fixed tiles; use `?` for all of them, or for none"
    )]
    #[non_exhaustive]
    MixedGrid {
        /// The line of the grid with the first tile of the rarer sort.
        line: usize,
        /// That tile.
        at: Pos,
    },
    /// It gives the shape of the board twice.
    #[error("the grid already gives the size; remove `size` or `grid`")]
    SizeAndGrid,
    /// It gives a number of kinds for a board that is not dealt.
    #[error("the grid already gives every tile's kind; remove `kinds`, or draw the tiles as `?`")]
    KindsAndFixedGrid,
    /// Its clock starts at zero.
    #[error("there is no time to play; give at least 1 second, or remove `seconds` for no clock")]
    NoTime,
    /// It has more than [`Config::MAX_STAGES`].
    #[error("there are more than {} stages; list fewer shifts", Config::MAX_STAGES)]
    TooManyStages,
    /// Its grid has a stone, but [`Config::stones`] is off.
    #[error("line {line}: cell {column}, `#`, is a stone; set `stones = true` to play with them")]
    #[non_exhaustive]
    StonesAreOff {
        /// The line of the grid with the first stone.
        line: usize,
        /// Which cell of that row it is, from 1.
        column: usize,
        /// That stone.
        at: Pos,
    },
    /// [`Config::stones`] is on, but it has no grid with a stone.
    #[error("there are no stones; draw each as `#` in a `grid`, or remove `stones`")]
    NoStones,
}

impl ConfigFault for ConfigError {
    fn key(&self) -> Option<&'static str> {
        Some(match self {
            Self::Rules(_) => "rules",
            Self::Size(_) | Self::SizeAndGrid => "size",
            Self::Kinds(_) | Self::KindsAndFixedGrid => "kinds",
            Self::Grid(_) | Self::Layout(_) | Self::MixedGrid { .. } => "grid",
            Self::StonesAreOff { .. } => "grid",
            Self::NoStones => "stones",
            Self::NoTime => "seconds",
            Self::TooManyStages => "later-shifts",
        })
    }

    fn grid_line(&self) -> Option<usize> {
        match self {
            Self::Grid(error) => error.line(),
            Self::MixedGrid { line, .. } | Self::StonesAreOff { line, .. } => Some(*line),
            _ => None,
        }
    }

    fn cell(&self) -> Option<Pos> {
        match self {
            Self::Grid(error) => error.cell(),
            Self::MixedGrid { at, .. }
            | Self::StonesAreOff { at, .. }
            | Self::Layout(DealError::WalledIn(at)) => Some(*at),
            _ => None,
        }
    }
}
