//! Internal to Grid Arcade: all that every frontend needs and none should own.
//!
//! [`App`] is the way in. It has no disk, thread, clock, locale or entropy but those that its
//! [`Platform`] lends it. This crate makes no promise of a stable API.

// Each module may use only those above it.
mod request;
pub mod socket;
pub mod sorting;
pub mod text;
mod vibration;

pub mod palette;

pub mod day;
mod game_id;

pub mod sound;

pub mod input;

pub mod settings;

pub mod store;

pub mod game_kit;

pub mod edit_kit;

pub mod games;

pub mod play;

pub mod my_levels;

pub mod share;

pub mod online;

pub mod rating;

pub mod daily;

pub mod profile;

pub mod editor;

pub mod menu;

mod platform;

mod app;

pub use app::{App, Exhibit, Legend, LessonView, PlayView, Seeds};
pub use game_id::GameId;
pub use menu::LevelSource;
pub use platform::Platform;
pub use request::Request;
pub use vibration::vibration;
