//! Games for several players.
//!
//! A [`Match`] is a [`Game`](crate::Game) whose action is a [`Seat`] and a move, so sessions,
//! replays and seeking serve it as they serve any game.

mod opponent;
mod race;
mod racer;
mod rules;
mod seat;
mod series;
mod standings;

pub use opponent::{MOVES_PER_TICK, SeatBot, Skill, make_moves};
pub use race::{Ghost, Race, RaceBot, RaceConfig, RaceConfigError, RaceEvent, RaceIllegal};
pub use racer::{Finish, Racer};
pub use rules::{Match, MatchConfig};
pub use seat::{Seat, SeatCountError, SeatMove};
pub use series::{Series, SeriesConfig, SeriesConfigError, SeriesEvent, SeriesIllegal, SeriesMove};
pub use standings::Standings;
