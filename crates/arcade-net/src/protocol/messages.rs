//! The messages after the hello.

use arcade_match::ContestConfig;
use grid_core::Ticks;
use serde::{Deserialize, Serialize};

use super::{
    json::json,
    moves::{Played, Progress},
};
use crate::{
    limits,
    lobby::{Emote, Lobby, Member, MemberId, Request},
    refusal::Refusal,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum ToRoom {
    /// Answers the ping of that time.
    Pong(u64),
    /// A request, and the terms that its sender had seen.
    Ask(Request, u32),
    /// Asks for the moves of the match of that number, after so many of them.
    Fetch(u32, usize),
    /// The checksum at that tick is not the room's.
    Mismatch(Ticks),
    Leave,
    #[serde(skip)]
    Played(Played),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum ToClient {
    /// Who the client is, and its token.
    Welcome(MemberId, String),
    /// The last message of a connection.
    Goodbye(Refusal),
    /// A request was not granted.
    Refused(Refusal),
    /// The room's time, and each person's round trip, in milliseconds.
    Ping(u64, Vec<(MemberId, u32)>),
    Setup(Box<ContestConfig>),
    Lobby(Lobby),
    Emote(MemberId, Emote),
    OutOfStep(MemberId),
    Start(Box<Start>),
    #[serde(skip)]
    Progress(Progress),
}

/// All of a match but its moves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Start {
    pub number: u32,
    /// The room's time at tick 0, in milliseconds.
    pub began: u64,
    pub config: ContestConfig,
    pub seed: u64,
    /// In the order of the seats.
    pub players: Vec<Member>,
}

impl ToRoom {
    pub fn write(&self) -> String {
        match self {
            Self::Played(played) => played.write(),
            _ => json(self),
        }
    }

    pub fn read(message: &str) -> Result<Self, Refusal> {
        if message.len() > limits::CLIENT_MESSAGE_BYTES {
            return Err(Refusal::TooLarge);
        }
        let played = Played::read(message).map(Self::Played);
        played.or_else(|| serde_json::from_str(message).ok()).ok_or(Refusal::Unreadable)
    }
}

impl ToClient {
    pub fn write(&self) -> String {
        match self {
            Self::Progress(progress) => progress.write(),
            _ => json(self),
        }
    }

    pub fn read(message: &str) -> Option<Self> {
        if message.len() > limits::ROOM_MESSAGE_BYTES {
            return None;
        }
        Progress::read(message).map(Self::Progress).or_else(|| serde_json::from_str(message).ok())
    }
}

impl Refusal {
    /// The message to send before a connection is closed for this cause.
    pub fn to_message(&self) -> String {
        ToClient::Goodbye(self.clone()).write()
    }
}

#[cfg(test)]
mod tests {
    use arcade_match::AnyMove;
    use grid_core::{Direction, matches::SeriesMove::Play};
    use tetris::{Action, Key};

    use super::*;

    /// The samples are never rewritten: a change to a message is a new protocol, with its own.
    #[test]
    fn each_message_of_protocol_1_is_read_and_written_as_it_was() {
        for line in include_str!("messages-1.txt").lines() {
            let (sender, message) = line.split_once(' ').unwrap();
            let rewritten = match sender {
                "client" => ToRoom::read(message).ok().map(|it| it.write()),
                _ => ToClient::read(message).map(|it| it.write()),
            };
            assert_eq!(rewritten.as_deref(), Some(message));
        }
    }

    #[test]
    fn moves_keep_their_numbers() {
        let played = Played::read("p0 0:0 0:16 0:17 0:18").unwrap();
        let blocks = [Action::Press(Key::Left), Action::ReleaseAll, Action::FirmDrop];
        let moves = blocks.map(AnyMove::Tetris).into_iter();
        let moves = moves.chain([AnyMove::Snake(snake::Action::Turn(Direction::Up))]).map(Play);
        assert!(played.moves.into_iter().map(|(_, action)| action).eq(moves));
    }
}
