//! What a client tells its owner.

use arcade_match::{ContestEvent, MatchRecord};
use grid_core::Ticks;

use crate::{
    lobby::{Emote, MemberId},
    refusal::Refusal,
};

/// After `Close` or another `Open`, nothing more of the old socket must be reported.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SocketCommand {
    Open(String),
    Send(String),
    Close,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClientState {
    Connecting,
    Joined,
    Reconnecting,
    Ended(Ending),
}

/// Why a client is no longer in its room.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Ending {
    #[error("you have left the room")]
    Left,
    #[error("{0}")]
    Refused(Refusal),
    #[error("the server cannot be reached; check its address and the network")]
    Unreachable,
    #[error("the connection to the server was lost")]
    ConnectionLost,
    #[error("the game here differs from the server's at tick {}, so it cannot go on", tick.0)]
    Mismatch { tick: Ticks },
    #[error("the server's messages cannot be read; check that it is a Grid Arcade server")]
    Unreadable,
}

#[derive(Clone, Debug)]
pub enum Notice {
    MatchBegan,
    /// Comes once for each match, with all that was confirmed of it, however it ended.
    MatchEnded(Box<MatchRecord>),
    Emote(MemberId, Emote),
    /// A request was not granted.
    Refused(Refusal),
    /// That member's game differed from the room's, and it has left.
    OutOfStep(MemberId),
}

/// What has happened in the game that is shown.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct News {
    /// Each comes once, however often its tick is played again.
    pub events: Vec<ContestEvent>,
    /// After a rollback, boards may differ from what their events said.
    pub corrected: bool,
    /// Time has passed whose events are not given.
    pub skipped: bool,
}
