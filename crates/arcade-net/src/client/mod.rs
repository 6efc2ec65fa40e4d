//! A player's end of a room.

mod clock;
mod connection;
mod history;
mod member;
mod online_match;
mod outcome;
mod told;

pub use member::Client;
pub use online_match::OnlineMatch;
pub use outcome::{ClientState, Ending, News, Notice, SocketCommand};
