use grid_core::{
    ConfigFault, Ticks, UnknownRules,
    matches::{Seat, SeatCountError},
};

use crate::{ConfigError, Illegal};

/// Why a [`VersusConfig`](super::VersusConfig) cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum VersusConfigError {
    /// It is from a newer release.
    #[error(transparent)]
    Rules(#[from] UnknownRules),
    /// There are too few seats or too many.
    #[error(transparent)]
    Seats(#[from] SeatCountError),
    /// The well, the level or a time is out of range.
    #[error(transparent)]
    Setting(#[from] ConfigError),
    /// A seat's handling is out of range.
    #[error("seat {seat}: {cause}")]
    #[non_exhaustive]
    Handling {
        /// Whose it is.
        seat: Seat,
        /// What is wrong with it.
        cause: ConfigError,
    },
    /// There is a handling for a seat that is not there.
    #[error("`handlings` is for {found} seats, but there are {seats}; add seats, or shorten it")]
    #[non_exhaustive]
    SpareHandling {
        /// How many handlings there are.
        found: usize,
        /// How many seats there are.
        seats: usize,
    },
}

impl ConfigFault for VersusConfigError {
    fn key(&self) -> Option<&'static str> {
        match self {
            Self::Rules(_) => Some("rules"),
            Self::Seats(_) => Some("seats"),
            Self::Setting(error) => error.key(),
            Self::Handling { .. } | Self::SpareHandling { .. } => Some("handlings"),
        }
    }
}

/// Why a seat's move is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum VersusIllegal {
    /// The round has ended.
    #[error("the round is over")]
    Over,
    /// The round has fewer seats.
    #[error("there is no seat {seat}; the {seats} seats count from 0")]
    #[non_exhaustive]
    NoSuchSeat {
        /// The seat that was named.
        seat: Seat,
        /// How many there are.
        seats: usize,
    },
    /// The seat has topped out, or was retired.
    #[error("seat {0} is out; wait for the next round")]
    Out(Seat),
    /// The seat has just placed a whole piece.
    #[error("seat {seat} has just placed a piece; wait {} ticks", wait.0)]
    #[non_exhaustive]
    Waiting {
        /// The seat.
        seat: Seat,
        /// How long it must still wait.
        wait: Ticks,
    },
    /// The seat's own game refuses it.
    #[error(transparent)]
    Board(#[from] Illegal),
}
