use alloc::{boxed::Box, string::String};
use core::error::Error;

use super::limits;
use crate::Ticks;

/// Why a replay cannot be read or does not verify. Actions are numbered from 1.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// The text is not a replay.
    #[error("line {line}: {cause}; this is not a whole replay file")]
    #[non_exhaustive]
    Malformed {
        /// Where reading stopped, from 1.
        line: usize,
        /// What was wrong there.
        cause: String,
    },
    /// The file comes from a later release.
    #[error("the replay has format {found}, which this release cannot read; use a newer one")]
    #[non_exhaustive]
    NewerFormat {
        /// The file's format version.
        found: u32,
    },
    /// The replay is of another game.
    #[error("this is a replay of `{found}`, not of `{expected}`")]
    OtherGame {
        /// The game in the file.
        found: String,
        /// The game that was asked for.
        expected: &'static str,
    },
    /// The file is larger than [`limits::BYTES`].
    #[error("the replay is larger than the limit of {} MiB", limits::BYTES >> 20)]
    TooLarge,
    /// The game is longer than [`limits::TICKS`].
    #[error("the replay is longer than the limit of {} ticks", limits::TICKS.0)]
    TooLong,
    /// There are more actions than [`limits::ACTIONS`].
    #[error("the replay has more than the limit of {} actions", limits::ACTIONS)]
    TooManyActions,
    /// One tick has more actions than [`limits::ACTIONS_PER_TICK`].
    #[error("tick {} has more than the limit of {} actions", tick.0, limits::ACTIONS_PER_TICK)]
    #[non_exhaustive]
    TooFast {
        /// That tick.
        tick: Ticks,
    },
    /// An action is dated before the one ahead of it, or after the last tick.
    #[error("action {number} is out of order; the replay is damaged")]
    #[non_exhaustive]
    OutOfOrder {
        /// Which action.
        number: usize,
    },
    /// The game cannot be started.
    #[error("the replay's config cannot be played: {0}")]
    Config(Box<dyn Error + Send + Sync>),
    /// The rules refuse an action.
    #[error("action {number}, at tick {}, is refused ({cause}); the replay is damaged", tick.0)]
    #[non_exhaustive]
    Refused {
        /// Which action.
        number: usize,
        /// When it was done.
        tick: Ticks,
        /// The game's [`Illegal`](crate::Game::Illegal).
        cause: Box<dyn Error + Send + Sync>,
    },
    /// The game does not end as the header says.
    #[error("played through, the game's {what} is not as recorded; the replay is damaged")]
    #[non_exhaustive]
    EndsDifferently {
        /// The first thing that differs.
        what: &'static str,
    },
}
