use grid_core::Ticks;

use super::streak::{Streak, StreakEnd};
use crate::{Kind, Path, Shift, Slide};

/// Something that happened.
///
/// A pair gives `Removed`, then `StreakGrew` if streaks are on, then a `Slid` for each tile that
/// moves, and then whatever follows from the new board. After `Shuffled` and `StageStarted`, read
/// the tiles from [`Onet::board`](crate::Onet::board): nothing changes it later in the same action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case", rename_all_fields = "kebab-case"))]
#[non_exhaustive]
pub enum Event {
    /// Two tiles vanished.
    #[non_exhaustive]
    Removed {
        /// The way from the first to the second, on the board as it was before any slide.
        path: Path,
        /// What they showed.
        kind: Kind,
        /// What they scored, with any multiplier.
        points: u32,
        /// The time that they won back.
        time: Ticks,
    },
    /// A tile moved, to a cell that earlier events have left free.
    Slid(Slide),
    /// A hint is showing, until the board next changes.
    #[non_exhaustive]
    Hinted {
        /// The way between the two tiles.
        path: Path,
        /// Whether it cost a hint, which showing it again does not.
        charged: bool,
    },
    /// The remaining tiles were dealt afresh, on the same cells unless stones had cut those off
    /// from each other.
    #[non_exhaustive]
    Shuffled {
        /// Why.
        cause: ShuffleCause,
        /// Whether it cost a shuffle.
        charged: bool,
    },
    /// The board is empty.
    #[non_exhaustive]
    StageCleared {
        /// Which stage it was, from 1.
        stage: u8,
        /// What the time left scored.
        points: u32,
    },
    /// A further stage began, with a new board and a full clock.
    #[non_exhaustive]
    StageStarted {
        /// Which stage it is, from 2.
        stage: u8,
        /// How its tiles slide.
        shift: Shift,
    },
    /// The game is over.
    Ended(Ending),
    /// A pair started this streak, or added to it.
    StreakGrew(Streak),
    /// The streak is over, while the game goes on.
    #[non_exhaustive]
    StreakEnded {
        /// How many pairs it had.
        pairs: u32,
        /// Why.
        cause: StreakEnd,
    },
}

/// Why tiles were shuffled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum ShuffleCause {
    /// The player asked for it.
    Asked,
    /// There was no legal pair.
    DeadBoard,
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Ending {
    /// Won: the last stage is cleared.
    Cleared,
    /// Lost: the clock ran out.
    OutOfTime,
    /// Lost: there is no legal pair and no shuffle left.
    DeadBoard,
}
