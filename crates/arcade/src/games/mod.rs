//! The games. All that is particular to one is in its folder:
//!
//! - `game.rs`: its title, accent, modes, options and levels, as an [`ArcadeGame`](crate::game_kit::ArcadeGame);
//! - `presenter.rs`: what input means, what moves and what sounds;
//! - `hud.rs`: the words and figures round the board and on the end card;
//! - `editing.rs`: its brushes, goals and faults in the editor;
//! - `guide.rs`: How to play;
//! - `position.rs`: a moment of a game as a level;
//! - `settings.rs`: its own settings, if it has any.
//!
//! `list`, `matches`, `scene`, `sketch`, `game_id` and `rating` are the only other parts of this crate that
//! name each game.

mod as_level;
pub mod blocks;
mod list;
pub(crate) mod matches;
pub mod onet;
mod scene;
mod sketch;
pub mod snake;
pub mod sushi;

pub use as_level::AsLevel;
pub use list::all_settings;
pub use scene::{HasScene, Scene};
pub use sketch::{HasSketch, Sketch, Swatch};
