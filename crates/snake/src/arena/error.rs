//! Why an arena cannot be set up, and why a move is refused.

use grid_core::{
    Pos, Size,
    matches::{Seat, SeatCountError},
};

use crate::{ConfigError, Illegal};

/// Why an [`ArenaConfig`](super::ArenaConfig) cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ArenaConfigError {
    /// There are too few seats or too many.
    #[error(transparent)]
    Seats(#[from] SeatCountError),
    /// A number is out of range, the rules are from a later release, or the level is no map.
    #[error(transparent)]
    Config(#[from] ConfigError),
    /// The map is too small or too large for an arena.
    #[error("a map of {size} does not fit the arena: use one from {min} to {max}")]
    #[non_exhaustive]
    MapSize {
        /// The map's size.
        size: Size,
        /// The smallest that fits.
        min: Size,
        /// The largest that fits.
        max: Size,
    },
    /// Not every snake has somewhere to start.
    #[error(
        "this map has room for {room} of the {seats} snakes: each needs {cells} floor cells of \
         its own in a straight line, all in one part of the map; clear some, or use fewer seats"
    )]
    #[non_exhaustive]
    NoRoom {
        /// How many seats were asked for.
        seats: usize,
        /// How many snakes found a place.
        room: usize,
        /// The cells that each needs: its body, and some ahead.
        cells: usize,
    },
    /// The places are not as many as the seats.
    #[error("there are {places} starting places for {seats} seats; give one for each, or none")]
    #[non_exhaustive]
    PlaceCount {
        /// How many seats were asked for.
        seats: usize,
        /// How many places were given.
        places: usize,
    },
    /// A snake does not fit at the place that it was given.
    #[error("a snake cannot start at {at}: its body needs free floor straight behind its head")]
    #[non_exhaustive]
    BadPlace {
        /// Its head.
        at: Pos,
    },
}

/// Why a seat's move is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ArenaIllegal {
    /// The round has ended.
    #[error("the round is over")]
    Over,
    /// The arena has no such seat.
    #[error("there is no seat {0} in this arena")]
    NoSuchSeat(Seat),
    /// The seat's snake has died.
    #[error("the snake of seat {0} is out of this round")]
    Out(Seat),
    /// It would be refused to a snake that played alone, too.
    #[error(transparent)]
    Board(#[from] Illegal),
}
