//! Two to four seats on one board, by turns.
//!
//! ```
//! use match3::grid_core::matches::{Match, Skill};
//! use match3::turns::{Turns, TurnsBot, TurnsConfig};
//! use match3::{Game, Session, Ticks};
//!
//! let mut session = Session::<Turns>::new(TurnsConfig::new(2), 7)?;
//! let mut bots = [TurnsBot::new(Skill::Easy, 1), TurnsBot::new(Skill::Hard, 2)];
//! session.play_match(&mut bots, Ticks::from_secs(600))?;
//! assert!(session.game().status().is_over());
//! println!("places: {:?}", session.game().standings().places());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bot;
mod config;
mod event;
mod rules;

pub use bot::TurnsBot;
pub use config::{TurnsConfig, TurnsConfigError};
pub use event::{TurnsEvent, TurnsIllegal};
use grid_core::{
    Status, Ticks,
    matches::{MatchConfig, Seat},
};

use crate::Match3;

const ROUNDS: u8 = 5;

/// A match on one board. Cloning it allocates nothing.
///
/// A turn is two swaps, and a swap that makes a special, even in its cascade, gives one more. Each
/// seat has a turn in each of five rounds, and each round is opened by the seat after the one that
/// opened the last. The best score wins.
#[derive(Clone, Debug)]
pub struct Turns {
    config: TurnsConfig,
    board: Match3,
    /// By seat.
    scores: [u64; Seat::MOST],
    is_retired: [bool; Seat::MOST],
    /// The turns before this one, with those that retired seats would have had.
    turns_done: usize,
    swaps_left: u8,
    wait: Ticks,
    time_left: Option<Ticks>,
    status: Status,
}

impl Turns {
    /// The swaps that a turn starts with.
    pub const SWAPS_PER_TURN: u8 = 2;

    /// What it started from.
    pub fn config(&self) -> &TurnsConfig {
        &self.config
    }

    /// The board. Its score is that of all seats together.
    pub fn board(&self) -> &Match3 {
        &self.board
    }

    /// Whose turn it is. The turn passes only when the [wait](Self::wait) after its last swap ends.
    pub fn turn(&self) -> Seat {
        self.seat_of_turn(self.turns_done)
    }

    /// The swaps left in this turn.
    pub fn swaps_left(&self) -> u8 {
        self.swaps_left
    }

    /// The round being played, from 1.
    pub fn round(&self) -> u8 {
        (self.turns_done / self.config.seats()) as u8 + 1
    }

    /// The number of rounds.
    pub fn rounds(&self) -> u8 {
        ROUNDS
    }

    /// The time until the last swap has played out. No other is taken until then.
    pub fn wait(&self) -> Ticks {
        self.wait
    }

    /// The time left in this turn, if it is limited. It stands still during a wait.
    pub fn time_left(&self) -> Option<Ticks> {
        self.time_left
    }

    /// The time that each turn starts with, if it is limited.
    pub fn time_limit(&self) -> Option<Ticks> {
        self.config.turn_seconds().map(|seconds| Ticks::from_secs(seconds.into()))
    }

    /// Whether a seat has left.
    pub fn is_retired(&self, seat: Seat) -> bool {
        self.is_retired.get(seat.index()) == Some(&true)
    }

    fn seat_of_turn(&self, turn: usize) -> Seat {
        let seats = self.config.seats();
        Seat(((self.config.first().index() + turn / seats + turn % seats) % seats) as u8)
    }

    fn next_turn(&self) -> Option<usize> {
        let mut later = self.turns_done + 1..usize::from(ROUNDS) * self.config.seats();
        later.find(|&turn| !self.is_retired(self.seat_of_turn(turn)))
    }
}
