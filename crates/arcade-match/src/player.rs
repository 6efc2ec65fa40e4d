//! Who sits in a seat. None of this is a rule.

use std::{fmt, str::FromStr, sync::Arc};

use grid_core::{
    matches::{Seat, Skill},
    text,
};
use serde::{Deserialize, Serialize};

use crate::{ghost::GhostReplay, opponent::Opponent};

#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    pub name: Option<PlayerName>,
    /// The index of a hue. Any number will do, since the hues go round.
    pub colour: u8,
    pub who: Who,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Who {
    /// A person at this machine.
    Human,
    Bot(Skill),
    Ghost(Arc<GhostReplay>),
    /// An [`OutsideBot`](crate::OutsideBot). Which one is no part of a player, who is written to files.
    Program,
    /// A person in a room online.
    Remote,
}

impl Player {
    /// With no name, and the seat's own colour.
    pub fn at(seat: Seat, who: Who) -> Self {
        Self { name: None, colour: seat.0, who }
    }
}

impl Who {
    /// What makes the moves in this seat, unless a person or another program does.
    pub fn opponent(&self, seed: u64, seat: Seat) -> Option<Opponent> {
        match self {
            Self::Bot(skill) => Some(Opponent::new(*skill, seed, seat)),
            Self::Ghost(replay) => Some(Opponent::ghost(replay)),
            Self::Human | Self::Program | Self::Remote => None,
        }
    }
}

/// One short line of plain text, safe to print.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct PlayerName(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlayerNameError {
    #[error("the name is empty, or has no visible character")]
    Empty,
    #[error("the name is longer than {} characters; shorten it", PlayerName::MAX_CHARS)]
    TooLong,
    #[error("the name holds a control code; use plain text on one line")]
    ControlCode,
}

impl PlayerName {
    pub const MAX_CHARS: usize = 24;

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for PlayerName {
    type Err = PlayerNameError;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        match name.trim() {
            name if name.chars().count() > Self::MAX_CHARS => Err(PlayerNameError::TooLong),
            name if text::printable(name) != name => Err(PlayerNameError::ControlCode),
            name if name.chars().all(is_blank) => Err(PlayerNameError::Empty),
            name => Ok(Self(name.into())),
        }
    }
}

/// Spaces, the characters that Unicode lets a font ignore, and those whose picture is empty.
fn is_blank(c: char) -> bool {
    c.is_whitespace()
        || matches!(
            u32::from(c),
            0xad | 0x34f | 0x61c | 0x115f | 0x1160 | 0x17b4 | 0x17b5 | 0x180b..=0x180f
                | 0x200b..=0x200f | 0x202a..=0x202e | 0x2060..=0x206f | 0x2800 | 0x3164
                | 0xfe00..=0xfe0f | 0xfeff | 0xffa0 | 0xfff0..=0xfffc | 0x1bca0..=0x1bca3
                | 0x1d159 | 0x1d173..=0x1d17a | 0xe0000..=0xe0fff
        )
}

impl TryFrom<String> for PlayerName {
    type Error = PlayerNameError;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        name.parse()
    }
}

impl fmt::Display for PlayerName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}
