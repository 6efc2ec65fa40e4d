//! A game in progress, or a replay being watched.
//!
//! `traits` is what the rest of the arcade sees. `game_setup`, `live`, `viewer` and `simulator`
//! implement those for any game. A game comes from `catalogue`, or from a `replay_file`.
//! The menus picture a mode with one of the `posters`, and a level with its `outline`.

mod catalogue;
mod game_setup;
mod live;
mod outline;
mod posters;
mod replay_file;
mod simulator;
mod timeline;
mod traits;
mod viewer;

pub(crate) use game_setup::CUSTOM;
pub use game_setup::GameSetup;
pub use outline::{Outline, OutlineCell};
pub use replay_file::{game_of, resume, setup_of, splits_of, watch};
pub use simulator::{BotKind, Simulated, Simulator};
pub use timeline::{Speed, Timeline};
pub use traits::{OnScreen, Player, Playing, Setup, Snapshot, Split, Watching};
