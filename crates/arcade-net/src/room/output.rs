//! What a room asks of its server.

use std::fmt;

use grid_core::{Ticks, matches::Seat};

use crate::{lobby::MemberId, refusal::Refusal};

/// The server's name for a socket. It must not be used twice in one room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ConnectionId(pub u64);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Output {
    Send(ConnectionId, String),
    /// Close it, after what was sent.
    Close(ConnectionId),
    Log(LogLine),
}

/// It holds no text that a player chose.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LogLine {
    MatchBegan { mode: &'static str, seats: usize },
    MatchEnded { winner: Option<Seat> },
    Mismatch { member: MemberId, tick: Ticks },
    SentAway { member: MemberId, cause: Refusal },
}

impl LogLine {
    pub fn is_warning(&self) -> bool {
        matches!(self, Self::Mismatch { .. })
    }
}

impl fmt::Display for LogLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::MatchBegan { mode, seats } => write!(f, "{seats} seats began a match of {mode}"),
            Self::MatchEnded { winner: Some(seat) } => write!(f, "seat {seat} won the match"),
            Self::MatchEnded { winner: None } => f.write_str("the match ended with no winner"),
            Self::Mismatch { member, tick } => {
                write!(f, "member {} reports another checksum at tick {}", member.0, tick.0)
            }
            Self::SentAway { member, cause } => {
                write!(f, "member {} was sent away: {cause}", member.0)
            }
        }
    }
}
