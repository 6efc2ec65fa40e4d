//! Sushi Match: line up three or more. The rules are the crate `match3`.
//!
//! The rules resolve a whole move at once, and `animation` shows it afterwards, a `phase` at a time.

mod animation;
mod diagram;
mod game;
mod guide;
mod hud;
mod lesson;
mod phase;
mod presenter;
mod settings;

pub use animation::SushiFlourish;
pub use diagram::Diagram;
pub use match3::Match3;
pub use presenter::SushiPresenter;
pub use settings::IDLE_HINTS;
