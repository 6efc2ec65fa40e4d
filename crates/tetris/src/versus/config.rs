use alloc::vec::Vec;
use core::ops::RangeInclusive;

use grid_core::{
    GameConfig, ReplayFormat, RulesVersion, Size,
    matches::{MatchConfig, Seat, SeatCountError},
};

use super::{AttackTable, Timings, VersusConfigError};
use crate::{Config, ConfigError, Garbage, Handling, Mode};

const LATEST_RULES: RulesVersion = RulesVersion::FIRST;

/// The settings of a round of [`Versus`](super::Versus).
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields, rename_all = "kebab-case"))]
pub struct VersusConfig {
    #[cfg_attr(feature = "serde", serde(default))]
    rules: RulesVersion,
    seats: usize,
    size: Size,
    start_level: u32,
    most_rising: u8,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "is_default"))]
    attack: AttackTable,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "is_default"))]
    timings: Timings,
    /// By seat. Those past its end have the default.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    handlings: Vec<Handling>,
}

#[cfg(feature = "serde")]
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl VersusConfig {
    /// How many seats a round may have.
    pub const SEATS: RangeInclusive<usize> = 2..=4;
    /// What [`most_rising`](Self::most_rising) may be.
    pub const RISING_LIMITS: RangeInclusive<u8> = 1..=40;

    /// The usual rules for so many seats, in wells of 10×20 at level 1.
    pub fn new(seats: usize) -> Self {
        Self {
            rules: LATEST_RULES,
            seats,
            size: Config::DEFAULT_SIZE,
            start_level: 1,
            most_rising: Garbage::MOST_RISING,
            attack: AttackTable::default(),
            timings: Timings::default(),
            handlings: Vec::new(),
        }
    }

    /// The edition of the rules.
    pub const fn rules(&self) -> RulesVersion {
        self.rules
    }

    /// Each seat's visible well.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The level whose gravity holds for the whole round.
    pub const fn start_level(&self) -> u32 {
        self.start_level
    }

    /// How many rows may rise after one piece.
    pub const fn most_rising(&self) -> u8 {
        self.most_rising
    }

    /// What each clear sends.
    pub const fn attack(&self) -> AttackTable {
        self.attack
    }

    /// How long things take.
    pub const fn timings(&self) -> Timings {
        self.timings
    }

    /// How one seat's held keys act.
    pub fn handling(&self, seat: Seat) -> Handling {
        self.handlings.get(seat.index()).copied().unwrap_or_default()
    }

    /// Sets the number of seats. Those that stay keep their handling.
    #[must_use]
    pub fn with_seats(mut self, seats: usize) -> Self {
        self.handlings.truncate(seats);
        Self { seats, ..self }
    }

    /// Sets [`size`](Self::size).
    #[must_use]
    pub fn with_size(self, size: Size) -> Self {
        Self { size, ..self }
    }

    /// Sets [`start_level`](Self::start_level).
    #[must_use]
    pub fn with_start_level(self, start_level: u32) -> Self {
        Self { start_level, ..self }
    }

    /// Sets [`most_rising`](Self::most_rising).
    #[must_use]
    pub fn with_most_rising(self, most_rising: u8) -> Self {
        Self { most_rising, ..self }
    }

    /// Sets [`attack`](Self::attack).
    #[must_use]
    pub fn with_attack(self, attack: AttackTable) -> Self {
        Self { attack, ..self }
    }

    /// Sets [`timings`](Self::timings).
    #[must_use]
    pub fn with_timings(self, timings: Timings) -> Self {
        Self { timings, ..self }
    }

    /// Sets one seat's [`handling`](Self::handling).
    #[must_use]
    pub fn with_handling(mut self, seat: Seat, handling: Handling) -> Self {
        let length = self.handlings.len().max(seat.index() + 1);
        self.handlings.resize(length, Handling::new());
        self.handlings[seat.index()] = handling;
        self
    }

    /// Checks all but the well and the level, which each seat's own game checks.
    pub(super) fn check(&self) -> Result<(), VersusConfigError> {
        self.rules.check(LATEST_RULES)?;
        SeatCountError::check(self.seats, Self::SEATS)?;
        ConfigError::check_range("most-rising", self.most_rising, Self::RISING_LIMITS)?;
        self.timings.check()?;
        if self.handlings.len() > self.seats {
            let (found, seats) = (self.handlings.len(), self.seats);
            return Err(VersusConfigError::SpareHandling { found, seats });
        }
        Seat::all(self.seats).try_for_each(|seat| {
            self.handling(seat).check().map_err(|cause| VersusConfigError::Handling { seat, cause })
        })
    }

    /// The game that one seat plays.
    pub(super) fn for_seat(&self, seat: Seat) -> Config {
        Config::new(Mode::Zen)
            .with_size(self.size)
            .with_start_level(self.start_level)
            .with_handling(self.handling(seat))
    }
}

/// Two seats.
impl Default for VersusConfig {
    fn default() -> Self {
        Self::new(2)
    }
}

impl GameConfig for VersusConfig {
    fn mode_name(&self) -> &'static str {
        "versus"
    }

    fn replay_format(&self) -> ReplayFormat {
        ReplayFormat::V2
    }
}

impl MatchConfig for VersusConfig {
    fn seats(&self) -> usize {
        self.seats
    }
}
