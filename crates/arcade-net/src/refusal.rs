//! Why a server or a room says no.

use grid_core::text;
use serde::{Deserialize, Serialize};

use crate::{limits, version::Version};

/// The most characters of a cause that a room gives in its own words.
const LONGEST_CAUSE: usize = 300;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
pub enum Refusal {
    /// It holds the server's version.
    #[error("the server runs {0}, and this is {own}; use the same release", own = Version::current())]
    OtherVersion(Version),
    #[error("no room has that code; check it, or ask for a new link")]
    NoSuchRoom,
    #[error("another room has that code; make the room again")]
    CodeTaken,
    #[error("the room is full: it holds {} people", limits::MEMBERS)]
    RoomFull,
    #[error("the server has no space for another room; try again later")]
    ServerFull,
    #[error("too many rooms were made from this address; leave one, or try again later")]
    TooManyRooms,
    #[error("the server has too many connections, from this address or in all; try again later")]
    TooManyConnections,
    #[error("too many wrong codes were tried; wait a minute")]
    TooManyGuesses,
    #[error("too much was sent too quickly")]
    TooFast,
    #[error("a message was longer than {} bytes", limits::CLIENT_MESSAGE_BYTES)]
    TooLarge,
    #[error("the server could not read a message")]
    Unreadable,
    #[error("the name must be one short line of plain, visible text")]
    BadName,
    #[error("a setting of the Blocks handling is out of range")]
    BadHandling,
    #[error("the host has removed you from the room")]
    Removed,
    #[error("you have joined this room again from another window")]
    Replaced,
    #[error("the server closed the connection, since nothing had happened for too long")]
    Idle,
    #[error("the server is stopping")]
    ServerStopping,
    #[error("only the host can do that")]
    NotHost,
    #[error("every seat is taken")]
    NoFreeSeat,
    #[error("that player is not in the room")]
    NoSuchMember,
    #[error("a player cannot be removed during their match")]
    StillPlaying,
    #[error("there is no space for another bot")]
    TooManyBots,
    #[error("the bot `best` thinks too hard for a room; choose another")]
    BotTooCostly,
    #[error("the level takes too much work for a room, or for its bots; choose a smaller one")]
    LevelTooCostly,
    #[error("the match cannot be played: {0}")]
    BadSetup(String),
}

impl Refusal {
    /// Whether it is a limit that others at the same address may have reached, for now.
    pub(crate) fn is_passing(&self) -> bool {
        matches!(self, Self::TooManyGuesses | Self::TooFast | Self::TooManyConnections)
    }

    /// With any text that a stranger chose made short and safe to print.
    pub(crate) fn made_plain(self) -> Self {
        match self {
            Self::BadSetup(cause) => {
                let cause: String = cause.chars().take(LONGEST_CAUSE).collect();
                Self::BadSetup(text::printable(&cause))
            }
            Self::OtherVersion(Version { release, protocol, rules }) => {
                let (release, rules) = (text::excerpt(&release), text::excerpt(&rules));
                Self::OtherVersion(Version { release, protocol, rules })
            }
            other => other,
        }
    }
}
