//! Every kind of match behind one type, so that sessions, replays, prediction and the server are
//! written, and compiled, once. It adds no rule.
//!
//! `kinds` lists the kinds, and `config` and `round` hand each call on to the one in play. A
//! `contest` is a series of such rounds, and a `player` is a person, an `opponent`, a `ghost`
//! or a bot from `outside`. A `record` is a match's file, and `lone_round` makes one from a
//! library's replay.

mod any_move;
mod config;
mod contest;
mod ghost;
mod kinds;
mod lone_round;
mod opponent;
mod outside;
mod player;
mod record;
mod round;

pub use any_move::AnyMove;
pub use contest::{Contest, ContestConfig, ContestEvent, ContestIllegal, ContestMove};
pub use ghost::GhostReplay;
pub use kinds::{AnyEvent, AnyIllegal, AnyRound, RoundConfig};
pub use opponent::Opponent;
pub use outside::{OutsideBot, OutsideNews};
pub use player::{Player, PlayerName, PlayerNameError, Who};
pub use record::MatchRecord;
pub use round::RoundError;
