//! The player's settings.
//!
//! A setting is declared once: in `general`, or as a [`GameSetting`] in its game's folder. Its
//! [`Kind`] says how it is read, written, changed and shown, so `file` and the menus serve them all.

mod file;
mod game_setting;
mod general;
pub mod kinds;
mod mistake;
mod setting;
mod statements;
mod values;
mod window_size;

pub(crate) use file::{Rejected, SettingsFile};
pub use game_setting::GameSetting;
pub(crate) use general::general_settings;
pub use kinds::Kind;
pub use mistake::{Cause, Mistake};
pub(crate) use setting::Reward;
pub use setting::{Setting, SettingsPage};
pub use values::Settings;
pub use window_size::WindowSize;
