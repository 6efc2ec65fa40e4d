//! The player's own levels: ordinary level files, which need not be playable yet.

mod level;
mod name;

pub use level::{MyLevel, games_of_level};
pub(crate) use name::{file_name, name_of, renamed};
