//! What happens in a game, and how it ends.

use grid_core::{Direction, Pos, Status};

/// Something that happened. Those of one move come in the order of these variants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case", rename_all_fields = "kebab-case"))]
#[non_exhaustive]
pub enum Event {
    /// The first action set the snake going.
    Started,
    /// The move passed through a pair of portals.
    #[non_exhaustive]
    Teleported {
        /// The portal that the head went into.
        entry: Pos,
        /// The portal that it came out of.
        exit: Pos,
    },
    /// The snake moved one cell.
    #[non_exhaustive]
    Moved {
        /// Where the head was.
        from: Pos,
        /// Where it is: far from `from` after a portal or a wrapping edge.
        to: Pos,
        /// The way it went.
        direction: Direction,
        /// The cell that the tail left, unless the snake grew.
        vacated: Option<Pos>,
    },
    /// The snake took the bonus food.
    #[non_exhaustive]
    BonusTaken {
        /// Where it lay.
        at: Pos,
        /// What it gave.
        points: u32,
    },
    /// The snake ate a food.
    #[non_exhaustive]
    Ate {
        /// Where it lay.
        at: Pos,
        /// What it gave.
        points: u32,
    },
    /// The bonus food ran out.
    #[non_exhaustive]
    BonusExpired {
        /// Where it lay.
        at: Pos,
    },
    /// New food appeared.
    #[non_exhaustive]
    FoodAppeared {
        /// Where it lies.
        at: Pos,
    },
    /// A bonus food appeared.
    #[non_exhaustive]
    BonusAppeared {
        /// Where it lies.
        at: Pos,
    },
    /// The game is over. After a crash, the snake has not moved.
    Ended(Ending),
}

grid_core::named_enum! {
    /// What a snake can crash into.
    #[non_exhaustive]
    pub enum Obstacle: "obstacle" {
        /// A wall of the map, or the outer wall.
        Wall = "wall",
        /// Its own body.
        Body = "body",
        /// Its last segment, while it grows or under [`TailRule::Fatal`](crate::TailRule::Fatal).
        Tail = "tail",
    }
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Ending {
    /// The score reached the target: a win.
    ReachedTarget,
    /// No food is left, nor a cell for any: a win.
    FilledBoard,
    /// The snake hit something: a loss.
    #[non_exhaustive]
    Crashed {
        /// What it hit.
        obstacle: Obstacle,
        /// The cell that it hit. The outer wall lies just off the board.
        at: Pos,
    },
}

impl Ending {
    pub(crate) fn status(self) -> Status {
        match self {
            Self::ReachedTarget | Self::FilledBoard => Status::Won,
            Self::Crashed { .. } => Status::Lost,
        }
    }
}
