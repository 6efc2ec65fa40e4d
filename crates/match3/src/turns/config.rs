use core::ops::RangeInclusive;

use grid_core::{
    GameConfig, RulesVersion, UnknownRules,
    matches::{MatchConfig, Seat, SeatCountError},
};

use crate::{Config, Mode};

/// The settings of a match by turns. [`Turns::new`](grid_core::Game::new) checks them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields, rename_all = "kebab-case"))]
pub struct TurnsConfig {
    rules: RulesVersion,
    seats: usize,
    first: Seat,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    turn_seconds: Option<u16>,
}

impl TurnsConfig {
    /// How many seats there may be.
    pub const SEATS: RangeInclusive<usize> = 2..=4;
    /// What [`turn_seconds`](Self::turn_seconds) may be.
    pub const TURN_SECONDS: RangeInclusive<u16> = 5..=600;

    /// A match in which seat 0 moves first, and a turn may take any time.
    pub fn new(seats: usize) -> Self {
        Self { rules: RulesVersion::FIRST, seats, first: Seat(0), turn_seconds: None }
    }

    /// The board that is played on: the plain one, with no limit of its own.
    pub fn board() -> Config {
        Config::new(Mode::Zen)
    }

    /// Who opens the first round.
    pub fn first(&self) -> Seat {
        self.first
    }

    /// The time for a whole turn, without its cascades. When it runs out, the turn passes.
    pub fn turn_seconds(&self) -> Option<u16> {
        self.turn_seconds
    }

    /// Sets the number of seats.
    #[must_use]
    pub fn with_seats(self, seats: usize) -> Self {
        Self { seats, ..self }
    }

    /// Sets [`first`](Self::first).
    #[must_use]
    pub fn with_first(self, first: Seat) -> Self {
        Self { first, ..self }
    }

    /// Sets [`turn_seconds`](Self::turn_seconds).
    #[must_use]
    pub fn with_turn_seconds(self, seconds: impl Into<Option<u16>>) -> Self {
        Self { turn_seconds: seconds.into(), ..self }
    }

    pub(super) fn check(&self) -> Result<(), TurnsConfigError> {
        self.rules.check(RulesVersion::FIRST)?;
        SeatCountError::check(self.seats, Self::SEATS)?;
        if self.first.index() >= self.seats {
            return Err(TurnsConfigError::First(self.first));
        }
        let wrong = self.turn_seconds.filter(|seconds| !Self::TURN_SECONDS.contains(seconds));
        wrong.map_or(Ok(()), |seconds| Err(TurnsConfigError::TurnSeconds(seconds)))
    }
}

impl Default for TurnsConfig {
    fn default() -> Self {
        Self::new(*Self::SEATS.start())
    }
}

impl GameConfig for TurnsConfig {
    fn mode_name(&self) -> &'static str {
        "turns"
    }
}

impl MatchConfig for TurnsConfig {
    fn seats(&self) -> usize {
        self.seats
    }

    /// Each round of a series is opened by the next seat.
    fn for_round(&self, round: u32) -> Self {
        if self.check().is_err() {
            return self.clone();
        }
        let first = (self.first.index() + round as usize % self.seats) % self.seats;
        self.clone().with_first(Seat(first as u8))
    }
}

/// Why a match by turns cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TurnsConfigError {
    /// It asks for a later edition of the rules.
    #[error(transparent)]
    Rules(#[from] UnknownRules),
    /// There are too few seats, or too many.
    #[error(transparent)]
    Seats(#[from] SeatCountError),
    /// The seat that should move first is not there.
    #[error("there is no seat {0} to move first")]
    First(Seat),
    /// The time for a turn is not within [`TurnsConfig::TURN_SECONDS`].
    #[error(
        "a turn may last {least} to {most} seconds, not {0}",
        least = TurnsConfig::TURN_SECONDS.start(),
        most = TurnsConfig::TURN_SECONDS.end()
    )]
    TurnSeconds(u16),
    /// The board cannot be dealt.
    #[error(transparent)]
    Board(#[from] crate::ConfigError),
}
