use alloc::vec::Vec;
use core::ops::RangeInclusive;

use crate::{
    GameConfig, LevelName, LevelNumber, ReplayFormat,
    matches::{MatchConfig, Racer, Seat, SeatCountError},
};

/// A solo mode or level, and the seats that race it.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(
        deny_unknown_fields,
        bound(
            serialize = "G::Config: serde::Serialize, G::Handling: serde::Serialize",
            deserialize = "G::Config: serde::Deserialize<'de>, G::Handling: serde::Deserialize<'de>"
        )
    )
)]
pub struct RaceConfig<G: Racer> {
    game: G::Config,
    seats: usize,
    /// By seat, where it differs from the game's own.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Vec::is_empty"))]
    handling: Vec<Option<G::Handling>>,
}

impl<G: Racer> RaceConfig<G> {
    /// How many seats a race may have.
    pub const SEATS: RangeInclusive<usize> = 2..=4;

    /// A race of `game`, in which every seat has that config's handling.
    pub fn new(game: G::Config, seats: usize) -> Self {
        Self { game, seats, handling: Vec::new() }
    }

    /// The mode or level.
    pub fn game(&self) -> &G::Config {
        &self.game
    }

    /// The handling of a seat.
    pub fn handling(&self, seat: Seat) -> G::Handling {
        let own = self.handling.get(seat.index()).copied().flatten();
        own.unwrap_or_else(|| G::handling(&self.game))
    }

    /// Sets the number of seats.
    #[must_use]
    pub fn with_seats(self, seats: usize) -> Self {
        Self { seats, ..self }
    }

    /// Sets the handling of a seat.
    #[must_use]
    pub fn with_handling(mut self, seat: Seat, handling: G::Handling) -> Self {
        self.handling.resize(self.handling.len().max(seat.index() + 1), None);
        self.handling[seat.index()] = Some(handling).filter(|&own| own != G::handling(&self.game));
        while self.handling.last() == Some(&None) {
            self.handling.pop();
        }
        self
    }
}

// A derive would ask the same of the game itself.
impl<G: Racer> Default for RaceConfig<G> {
    fn default() -> Self {
        Self::new(G::Config::default(), *Self::SEATS.start())
    }
}

impl<G: Racer> PartialEq for RaceConfig<G> {
    fn eq(&self, other: &Self) -> bool {
        (&self.game, self.seats, &self.handling) == (&other.game, other.seats, &other.handling)
    }
}

impl<G: Racer> GameConfig for RaceConfig<G> {
    fn mode_name(&self) -> &'static str {
        self.game.mode_name()
    }

    fn level(&self) -> Option<LevelNumber> {
        self.game.level()
    }

    fn name(&self) -> Option<&LevelName> {
        self.game.name()
    }

    fn replay_format(&self) -> ReplayFormat {
        self.game.replay_format()
    }
}

impl<G: Racer> MatchConfig for RaceConfig<G> {
    fn seats(&self) -> usize {
        self.seats
    }
}

/// Why a race cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RaceConfigError<E> {
    /// There are too few seats, or too many.
    #[error(transparent)]
    Seats(SeatCountError),
    /// The game refuses its config, or a seat's handling.
    #[error(transparent)]
    Game(E),
}
