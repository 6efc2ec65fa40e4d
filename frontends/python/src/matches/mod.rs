//! Blocks versus and the Snake arena.
//!
//! `any_round` hides which of them it is and plays the bots' seats; Python holds it in a `Table`.

mod any_round;
mod table;

pub use any_round::match_config;
pub use table::Table;
