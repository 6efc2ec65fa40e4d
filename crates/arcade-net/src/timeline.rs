//! Moves in time, as both ends of a connection see them.

use std::time::Duration;

use arcade_match::{Contest, ContestMove};
use grid_core::{
    Game, Ticks,
    matches::{Seat, SeatMove},
};

/// A move with the tick at which it applies. Every end passes over one that the rules refuse there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stamped {
    pub tick: Ticks,
    pub seat: Seat,
    pub action: ContestMove,
}

impl Stamped {
    pub fn seat_move(self) -> SeatMove<ContestMove> {
        SeatMove(self.seat, self.action)
    }

    /// Puts it among moves in the order of play: by tick, and within one as they reached the room.
    pub fn insert_in(self, moves: &mut Vec<Self>) {
        moves.insert(moves.partition_point(|other| other.tick <= self.tick), self);
    }
}

/// Where a match stands among its rounds. Only confirmed ticks change it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Phase {
    round: u32,
    is_between_rounds: bool,
    is_over: bool,
}

impl Phase {
    pub fn of(game: &Contest) -> Self {
        Self {
            round: game.round_number(),
            is_between_rounds: game.is_between_rounds(),
            is_over: game.status().is_over(),
        }
    }
}

/// The whole ticks in a length of time.
pub(crate) const fn ticks_in(time: Duration) -> Ticks {
    let ticks = time.as_millis() * Ticks::PER_SECOND as u128 / 1000;
    Ticks(if ticks > u32::MAX as u128 { u32::MAX } else { ticks as u32 })
}
