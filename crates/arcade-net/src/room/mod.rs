//! The server's end of a room.
//!
//! `state` takes the server's calls, `requests` the members', and `waking` does what is due. The
//! `roster` is who is there. The `referee` runs a match, with a `place` for each seat and the
//! `bots`, and a `feed` tells one connection of it.

mod bots;
mod cost;
mod feed;
mod output;
mod person;
mod place;
mod referee;
mod requests;
mod roster;
mod state;
mod waking;

pub use output::{ConnectionId, LogLine, Output};
pub use state::Room;
