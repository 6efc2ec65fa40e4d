//! Sushi Match: line up three or more. The rules are the crate `match3`.
//!
//! The rules resolve a whole move at once. Its `script` cuts it into beats, with a wave's blasts in
//! `stages`, and `animation` plays them: tiles `travel`, each event has its `flourish`, its `sounds`
//! and perhaps a `cheer`, and the `tally` follows. A `pairing` of two specials has a show of its
//! own. Meanwhile the player's `hand` goes on `swapping`, and the `presenter` joins the two. `hud` has
//! the words round the board, and `summary` those of the end card.

mod animation;
mod cheer;
mod diagram;
mod editing;
mod editing_fields;
mod flourish;
mod game;
mod guide;
mod hand;
mod hud;
mod lesson;
mod pairing;
mod pictures;
mod position;
mod presenter;
mod script;
mod settings;
mod sounds;
mod stages;
mod summary;
mod swapping;
mod tally;
mod travel;

pub use diagram::Diagram;
pub use flourish::{Obstacle, SushiFlourish};
pub use match3::Match3;
pub use presenter::SushiPresenter;
pub use settings::IDLE_HINTS;
pub use tally::Flight;
