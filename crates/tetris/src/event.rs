use grid_core::{Pos, Status};

use crate::{Clear, FullRow, Piece, Placement, Spin};

/// Something that happened. Cells are on the screen: row 0 is the top visible one, and the hidden
/// rows are negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Event {
    /// A second of the countdown began.
    #[non_exhaustive]
    Countdown {
        /// How many are left; at 0, play starts.
        seconds: u32,
    },
    /// A piece came into play.
    #[non_exhaustive]
    Spawned {
        /// Which one.
        piece: Piece,
        /// Where it is.
        cells: [Pos; 4],
    },
    /// The piece moved sideways.
    #[non_exhaustive]
    Shifted {
        /// Its cells before.
        from: [Pos; 4],
        /// Its cells after.
        to: [Pos; 4],
    },
    /// The piece turned.
    #[non_exhaustive]
    Turned {
        /// Its cells before.
        from: [Pos; 4],
        /// Its cells after.
        to: [Pos; 4],
        /// The spin that it scores if it locks there.
        spin: Spin,
    },
    /// The piece came down by one row or more.
    #[non_exhaustive]
    Fell {
        /// Its cells before.
        from: [Pos; 4],
        /// Its cells after.
        to: [Pos; 4],
        /// Whether by a soft drop, and not by gravity alone.
        soft: bool,
    },
    /// The piece went into hold.
    #[non_exhaustive]
    Held {
        /// Which one.
        piece: Piece,
    },
    /// The piece was dropped, by the key or by a step. It locks next.
    #[non_exhaustive]
    HardDropped {
        /// Which one.
        piece: Piece,
        /// Its cells before; for a step, as high above `to` as it could have dropped from.
        from: [Pos; 4],
        /// Its cells after.
        to: [Pos; 4],
    },
    /// The piece settled.
    #[non_exhaustive]
    Locked {
        /// Which one.
        piece: Piece,
        /// Where, before any row is cleared.
        cells: [Pos; 4],
    },
    /// The piece was placed with more keys than it needed. In `finesse` it does not lock, and is
    /// spawned again.
    #[non_exhaustive]
    FinesseFault {
        /// The shifts and turns that were pressed.
        pressed: u32,
        /// The fewest that would have done.
        fewest: u32,
        /// Where it was placed.
        placement: Placement,
    },
    /// A full row vanished. The rows of one clear come from the top down.
    #[non_exhaustive]
    RowCleared {
        /// The row, as it was when the piece locked.
        y: i16,
        /// What it held.
        blocks: FullRow,
    },
    /// A piece cleared rows, or was a spin.
    Cleared(Clear),
    /// The level rose.
    #[non_exhaustive]
    LevelUp {
        /// The new level.
        level: u32,
    },
    /// A row of garbage came in from below, and pushed everything up.
    #[non_exhaustive]
    GarbageRose {
        /// Its empty column.
        hole: i16,
    },
    /// The game ended.
    Ended(Ending),
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Ending {
    /// Won: the goal was reached, or a level with no goal was played to its last piece.
    GoalReached,
    /// Won: the time of `ultra` was played to its end.
    OutOfTime,
    /// Lost: there was no room for a new piece, or for a row of garbage.
    BlockOut,
    /// Lost: a piece locked wholly above the well.
    LockOut,
    /// Lost: the last piece of a set queue did not reach the goal.
    OutOfPieces,
}

impl Ending {
    pub(crate) const fn status(self) -> Status {
        match self {
            Self::GoalReached | Self::OutOfTime => Status::Won,
            Self::BlockOut | Self::LockOut | Self::OutOfPieces => Status::Lost,
        }
    }
}
