//! A game in progress, or a replay being watched.
//!
//! `traits` is what the rest of the arcade sees. `game_setup`, `live`, `viewer` and `simulator`
//! implement those for any game. A game comes from `catalogue`, or from a `replay_file`.
//! The viewer shows a bot's `review`. An `example` plays itself for a lesson, and the `last_look` is
//! the show that ends a game.
//! `matches` implements the same traits for several players, and tells of them in a `match_view`.

mod catalogue;
mod example;
mod game_setup;
mod last_look;
mod lead_in;
mod live;
mod match_view;
mod matches;
mod replay_file;
mod review;
mod simulator;
mod timeline;
mod traits;
mod viewer;

pub(crate) use example::PlayingExample;
pub(crate) use game_setup::CUSTOM;
pub use game_setup::GameSetup;
pub use last_look::StarShow;
pub use match_view::{
    Attack, Garbage, Hurry, MatchPhase, MatchResult, MatchView, SeatResult, SeatView, TurnView,
};
pub use matches::{MatchSetup, MatchSource, skill_title};
pub(crate) use replay_file::rewritten;
pub use replay_file::{game_of, is_replay_file, resume, setup_of, splits_of, watch};
pub use review::Review;
pub use simulator::{BotKind, Simulated, Simulator};
pub use timeline::{Speed, Timeline};
pub use traits::{OnScreen, Player, Playing, Setup, Snapshot, Split, Watching};
