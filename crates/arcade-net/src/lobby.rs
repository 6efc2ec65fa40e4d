//! Who is in a room, and what they can ask of it.

use std::time::Duration;

use arcade_match::{ContestConfig, PlayerName};
use grid_core::matches::{Seat, Skill};
use serde::{Deserialize, Serialize};
use tetris::Handling;

/// What a player brings to a room.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Profile {
    pub name: Option<PlayerName>,
    pub handling: Handling,
}

/// Never used twice in one room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct MemberId(pub u32);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lobby {
    /// People and bots, in the order in which they came.
    pub members: Vec<Member>,
    pub host: Option<MemberId>,
    /// Whether a match runs.
    pub playing: bool,
    /// Counts the changes that everyone must agree to afresh, so that no Ready crosses one.
    pub(crate) terms: u32,
}

impl Lobby {
    pub fn member(&self, id: MemberId) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    pub fn at(&self, seat: Seat) -> Option<&Member> {
        self.members.iter().find(|member| member.seat == Some(seat))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub id: MemberId,
    pub name: Option<PlayerName>,
    pub bot: Option<Skill>,
    /// The seat in the next match. A member with none watches.
    pub seat: Option<Seat>,
    pub ready: bool,
    pub presence: Presence,
    /// It comes with the room's pings, which are far more frequent than changes to the lobby.
    #[serde(skip)]
    pub round_trip: Option<Duration>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Presence {
    Here,
    /// Connected, but not keeping up with the match, as in a hidden tab.
    Stalled,
    /// Not connected, and may still come back.
    Away,
}

grid_core::named_enum! {
    /// All that players can say to each other.
    pub enum Emote: "emote" {
        Hello = "hello",
        GoodLuck = "good-luck",
        Wow = "wow",
        Oops = "oops",
        GoodGame = "good-game",
        Again = "again",
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Request {
    /// Agrees to the next match as it is set up, or takes that back.
    Ready(bool),
    /// Takes a seat for the next match: a free one, or else that of somebody who is away.
    Sit,
    /// Gives up the seat for the next match.
    Watch,
    /// Changes the player's name, from the next match on.
    Name(Option<PlayerName>),
    /// Sets the player's Blocks handling for the next match.
    Handling(Handling),
    Emote(Emote),
    /// The host picks the next match, with its seats, level and wins.
    Setup(Box<ContestConfig>),
    /// The host puts a bot in this seat, whose sitter moves to a free one, or in any free seat.
    AddBot(Skill, Option<Seat>),
    /// The host removes a bot, or a person who is not playing a match.
    Remove(MemberId),
}
