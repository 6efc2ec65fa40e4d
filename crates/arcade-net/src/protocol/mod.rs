//! What is said over a room's socket.
//!
//! Each message is text. Most are JSON; moves, which are nearly all of the traffic, are a terse line.

mod hello;
mod json;
mod messages;
mod moves;

pub use hello::Hello;
pub(crate) use messages::{Start, ToClient, ToRoom};
pub(crate) use moves::{Played, Progress, Sequel};
