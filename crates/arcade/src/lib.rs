//! Internal to Grid Arcade: all that every frontend needs and none should own.
//!
//! This crate makes no promise of a stable API. [`App`] is the way in.

mod app;
pub mod catalogue;
pub mod file;
pub mod input;
pub mod page;
pub mod palette;
pub mod seed;
pub mod settings;
pub mod sound;
pub mod stage;
pub mod store;
pub mod table;
pub mod text;

pub use app::{App, Legend, StageView};
pub use catalogue::GameId;

/// What [`with_game!`] expands to.
#[doc(hidden)]
pub mod games {
    pub use {match3::Match3, onet_path::Onet, snake::Snake, tetris::Tetris};
}
