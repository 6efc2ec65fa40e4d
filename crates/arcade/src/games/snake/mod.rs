//! Snake: eat, grow and do not crash. The rules are the crate `snake`.

mod editing;
mod game;
mod guide;
mod hud;
mod lesson;
mod options;
mod pictures;
mod position;
mod presenter;
mod skin;
#[cfg(test)]
mod tests;

pub use ::snake::Snake;
pub use presenter::{Food, Mood, SnakeFlourish, SnakePresenter};
pub use skin::{SKIN, Skin};
