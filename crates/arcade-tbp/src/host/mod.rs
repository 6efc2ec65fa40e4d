//! Somebody else's bot, playing our game.
//!
//! A `command` starts a `process`, whose `pipes` never block us. A `program` holds the conversation
//! with it, the `referee` turns its suggestions into steps, and a `seat` does both in a match.
//! Whatever the bot does wrong is a `forfeit`.

mod command;
mod forfeit;
mod pipes;
mod process;
mod program;
mod referee;
mod seat;

pub use command::{CommandError, CommandLine};
pub use forfeit::{CannotSeat, Forfeit};
pub use program::{Program, Timing};
pub use referee::{Ruling, judge};
pub use seat::{Account, ProgramSeat};
