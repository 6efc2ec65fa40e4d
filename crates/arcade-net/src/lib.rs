//! Playing in a room: the protocol, the server's [`Room`] and a player's [`Client`].
//!
//! Both are state machines with no socket, clock or entropy. They are given messages, which are
//! text, and the time since any fixed moment, and they give messages back.
//!
//! A room and its clients share a clock that never stops. A move keeps the tick at which its player
//! made it, and the room passes it on at once. Each client also promises, ten times a second, that
//! it has no more moves before some tick. The room *confirms* the ticks that all have promised, and
//! waits less than half a second for anyone. A client shows the present, predicted from the last
//! confirmed tick and the moves that it knows, and predicts again when it learns of another.

mod allowance;
mod bot_client;
mod client;
mod code;
mod forecast;
mod guess;
pub mod limits;
mod link;
mod lobby;
mod protocol;
mod refusal;
mod room;
mod timeline;
mod token;
mod version;

pub use allowance::Allowance;
pub use bot_client::BotClient;
pub use client::{Client, ClientState, Ending, News, Notice, OnlineMatch, SocketCommand};
pub use code::{NotACode, RoomCode};
pub use link::{LinkError, RoomLink, SOCKET_PATH};
pub use lobby::{Emote, Lobby, Member, MemberId, Presence, Profile, Request};
pub use protocol::Hello;
pub use refusal::Refusal;
pub use room::{ConnectionId, LogLine, Output, Room};
pub use token::{NotAToken, Token};
pub use version::Version;
