use core::ops::RangeInclusive;

use crate::{
    GameConfig, LevelName, LevelNumber, ReplayFormat,
    matches::{MatchConfig, SeatCountError},
};

const WINS: RangeInclusive<u8> = 1..=9;

/// What each round of a series is, and how many a seat must win.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[non_exhaustive]
pub struct SeriesConfig<C> {
    /// The match of each round.
    pub round: C,
    /// The rounds to win, within [`WINS`](Self::WINS).
    pub wins: u8,
}

impl<C> SeriesConfig<C> {
    /// What [`wins`](Self::wins) may be.
    pub const WINS: RangeInclusive<u8> = WINS;

    /// Rounds of this match, until a seat has so many wins.
    pub const fn new(round: C, wins: u8) -> Self {
        Self { round, wins }
    }
}

impl<C: Default> Default for SeriesConfig<C> {
    fn default() -> Self {
        Self::new(C::default(), 1)
    }
}

impl<C: GameConfig> GameConfig for SeriesConfig<C> {
    fn mode_name(&self) -> &'static str {
        self.round.mode_name()
    }

    fn level(&self) -> Option<LevelNumber> {
        self.round.level()
    }

    fn name(&self) -> Option<&LevelName> {
        self.round.name()
    }

    fn replay_format(&self) -> ReplayFormat {
        self.round.replay_format()
    }
}

impl<C: MatchConfig> MatchConfig for SeriesConfig<C> {
    fn seats(&self) -> usize {
        self.round.seats()
    }
}

/// Why a series cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SeriesConfigError<E> {
    /// The wins asked for are not within [`SeriesConfig::WINS`].
    #[error("a match is played to {fewest} to {most} wins, not {0}", fewest = WINS.start(), most = WINS.end())]
    Wins(u8),
    /// The round cannot be played.
    #[error(transparent)]
    Round(E),
    /// The round has a single seat, or more than any match may have.
    #[error(transparent)]
    Seats(SeatCountError),
}
