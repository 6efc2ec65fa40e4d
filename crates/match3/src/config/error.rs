use grid_core::{ConfigFault, Pos, SizeError, UnknownRules, board_text};

use crate::Kind;

/// Why a [`Config`](crate::Config) cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ConfigError {
    /// It is for a later release.
    #[error(transparent)]
    Rules(#[from] UnknownRules),
    /// A number is too small or too large.
    #[error("`{key}` is {found}; use a number from {min} to {max}")]
    #[non_exhaustive]
    OutOfRange {
        /// Its key in a level file.
        key: &'static str,
        /// The number.
        found: u32,
        /// The least allowed.
        min: u32,
        /// The most allowed.
        max: u32,
    },
    /// Two keys say the same thing.
    #[error("`{key}` and `{other}` are both given; remove one")]
    #[non_exhaustive]
    Conflict {
        /// One key.
        key: &'static str,
        /// The other.
        other: &'static str,
    },
    /// Three stars would be easier than two.
    #[error("three stars take fewer points than two; put the lower score first")]
    StarsOutOfOrder,
    /// The plain board is too small or too large.
    #[error(transparent)]
    Size(SizeError),
    /// The grid is not board text.
    #[error(transparent)]
    Grid(#[from] board_text::BoardError),
    /// The grid has a tile of a kind that is not in play.
    #[error("line {line}: kind {kind} is not in play; raise `kinds` or use an earlier letter")]
    #[non_exhaustive]
    DrawnKind {
        /// The line of the grid.
        line: usize,
        /// The kind.
        kind: Kind,
        /// The tile.
        at: Pos,
    },
    /// The grid has a chain before the first move.
    #[error("line {line}: the tile at {at} starts in a chain; change one tile of it")]
    #[non_exhaustive]
    DrawnChain {
        /// The line of the grid.
        line: usize,
        /// The first cell of the chain.
        at: Pos,
    },
    /// An ingredient has nowhere to fall.
    #[error("line {line}: the ingredient at {at} starts at the bottom; move it up")]
    #[non_exhaustive]
    IngredientAtExit {
        /// The line of the grid.
        line: usize,
        /// The ingredient.
        at: Pos,
    },
    /// No deal was found that has a move and no chain.
    #[error("the board has no room for a move; give it more free tiles (`?`) side by side")]
    NoMove,
    /// The goal is to clear jelly, and there is none.
    #[error("the goal is jelly but the grid has none; draw some with `~`")]
    NoJelly,
    /// The goal is to deliver ingredients, and there are none.
    #[error("the goal is ingredients but the grid has none; draw some with `@`")]
    NoIngredients,
    /// The goal is to collect a kind that is not in play.
    #[error("kind {0} is not in play, so none can be collected; raise `kinds` or ask for another")]
    CollectedKind(Kind),
    /// A cell is drawn empty where a tile would fall into it.
    #[error(
        "line {line}: a tile would fall into the empty cell at {at}; draw `?`, or `.` for a hole"
    )]
    #[non_exhaustive]
    OpenGap {
        /// The line of the grid.
        line: usize,
        /// The cell.
        at: Pos,
    },
    /// The grid has wasabi, and the rule is off.
    #[error("line {line}: `W` at {at} is wasabi; set `wasabi = true`, or use a letter up to H")]
    #[non_exhaustive]
    WasabiIsOff {
        /// The line of the grid.
        line: usize,
        /// The cell.
        at: Pos,
    },
    /// The goal is to clear wasabi, and there is none.
    #[error("the goal is wasabi but the grid has none; draw some with `W`")]
    NoWasabi,
}

impl ConfigFault for ConfigError {
    fn key(&self) -> Option<&'static str> {
        Some(match self {
            Self::Rules(_) => "rules",
            Self::OutOfRange { key, .. } | Self::Conflict { key, .. } => key,
            Self::StarsOutOfOrder => "stars",
            Self::Size(_) => "size",
            Self::Grid(_)
            | Self::DrawnKind { .. }
            | Self::DrawnChain { .. }
            | Self::IngredientAtExit { .. }
            | Self::OpenGap { .. }
            | Self::WasabiIsOff { .. }
            | Self::NoMove => "grid",
            Self::NoJelly => "goal.jelly",
            Self::NoIngredients => "goal.ingredients",
            Self::NoWasabi => "goal.wasabi",
            Self::CollectedKind(_) => "goal.collect",
        })
    }

    fn grid_line(&self) -> Option<usize> {
        match self {
            Self::Grid(error) => error.line(),
            Self::DrawnKind { line, .. }
            | Self::DrawnChain { line, .. }
            | Self::IngredientAtExit { line, .. }
            | Self::WasabiIsOff { line, .. }
            | Self::OpenGap { line, .. } => Some(*line),
            _ => None,
        }
    }

    fn cell(&self) -> Option<Pos> {
        match self {
            Self::Grid(error) => error.cell(),
            Self::DrawnKind { at, .. }
            | Self::DrawnChain { at, .. }
            | Self::IngredientAtExit { at, .. }
            | Self::WasabiIsOff { at, .. }
            | Self::OpenGap { at, .. } => Some(*at),
            _ => None,
        }
    }
}
