//! The player's settings.
//!
//! A setting is declared once: in `general`, or as a [`GameSetting`] in its game's folder. Its
//! [`Kind`] says how it is read, written, changed and shown, so `file` and the menus serve them all.
//! The `line_up` of the last match is a setting too, with each seat's `own_handling`.

mod file;
mod game_setting;
mod general;
pub mod kinds;
mod line_up;
mod mistake;
mod own_handling;
mod setting;
mod statements;
mod values;
mod window_size;

pub(crate) use file::{Rejected, SettingsFile};
pub use game_setting::GameSetting;
pub(crate) use general::general_settings;
pub use kinds::Kind;
pub use line_up::{LineUp, SeatChoice, Sitter, Wins};
pub use mistake::{Cause, Mistake};
pub(crate) use setting::Reward;
pub use setting::{Setting, SettingsPage};
pub use values::Settings;
pub use window_size::WindowSize;
