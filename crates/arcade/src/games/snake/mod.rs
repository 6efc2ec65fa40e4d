//! Snake: eat, grow and do not crash. The rules are the crate `snake`.

mod game;
mod guide;
mod hud;
mod lesson;
mod options;
mod presenter;

pub use ::snake::Snake;
pub use presenter::{SnakeFlourish, SnakePresenter};
