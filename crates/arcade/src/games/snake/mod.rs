//! Snake: eat, grow and do not crash. The rules are the crate `snake`.

mod arena;
mod editing;
mod figure;
mod game;
mod guide;
mod hud;
mod lesson;
mod options;
mod pictures;
mod position;
mod presenter;
mod skin;
mod steering;
#[cfg(test)]
mod tests;

pub use ::snake::Snake;
pub use arena::{ArenaFlourish, ArenaPresenter, ArenaScene, Entrant};
pub use figure::{Figure, Mood};
pub use presenter::{Food, SnakeFlourish, SnakePresenter};
pub use skin::{SKIN, Skin};
