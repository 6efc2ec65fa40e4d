//! The messages of both directions, with the `randomizer` and `move_info` extensions.

use std::io::{self, BufRead, Read};

use arcade_match::PlayerName;
use grid_core::text;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;
use tetris::Piece;

use crate::{bag::Randomizer, moves::Move};

/// Far more than any message needs: a whole board takes 2 kB.
pub(crate) const LONGEST_LINE: usize = 1 << 20;

/// What a frontend says. Keys that only the writer needs are not read, so no value of theirs is a
/// fault.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ToBot {
    Rules {
        #[serde(skip_deserializing)]
        randomizer: &'static str,
    },
    Start(Start),
    Stop,
    Suggest,
    Play {
        #[serde(rename = "move")]
        played: Move,
    },
    NewPiece {
        piece: Piece,
    },
    Quit,
    #[serde(other)]
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Start {
    pub hold: Option<Piece>,
    /// The piece in play is first.
    pub queue: Vec<Piece>,
    #[serde(default)]
    pub combo: u32,
    #[serde(default)]
    pub back_to_back: bool,
    /// The rows from the floor up.
    pub board: Vec<Vec<Option<String>>>,
    #[serde(skip_deserializing)]
    pub randomizer: Randomizer,
}

/// What a bot says.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum FromBot {
    Info(Info),
    Ready,
    Error {
        #[serde(default)]
        reason: String,
    },
    Suggestion {
        moves: Vec<Suggested>,
        #[serde(skip_deserializing)]
        move_info: MoveInfo,
    },
    #[serde(other)]
    Unknown,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Info {
    pub name: String,
    pub version: String,
    #[serde(skip_deserializing)]
    pub author: &'static str,
    #[serde(skip_deserializing)]
    pub features: &'static [&'static str],
}

impl Info {
    /// Its name, cut to a player's length; `None` if nothing is left.
    pub fn player_name(&self) -> Option<PlayerName> {
        self.name.chars().take(PlayerName::MAX_CHARS).collect::<String>().parse().ok()
    }
}

/// One that cannot be read does not spoil the rest of its list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Suggested {
    Move(Move),
    Unreadable(Value),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct MoveInfo {
    pub nodes: u64,
    pub nps: u64,
    pub depth: usize,
}

/// Why a line is not a message.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadMessage {
    #[error("a line is longer than {LONGEST_LINE} bytes")]
    TooLong,
    #[error("the line `{0}` is not JSON")]
    NotJson(String),
    #[error("a `{kind}` message is faulty: {cause}")]
    Faulty { kind: String, cause: String },
}

impl ToBot {
    pub fn read(line: &[u8]) -> Result<Self, BadMessage> {
        Ok(read(line)?.unwrap_or(Self::Unknown))
    }
}

impl FromBot {
    pub fn read(line: &[u8]) -> Result<Self, BadMessage> {
        Ok(read(line)?.unwrap_or(Self::Unknown))
    }
}

/// `None` for a blank line, and for JSON that names no type.
fn read<M: DeserializeOwned>(line: &[u8]) -> Result<Option<M>, BadMessage> {
    if line.len() > LONGEST_LINE {
        return Err(BadMessage::TooLong);
    }
    let line = String::from_utf8_lossy(line);
    let line = line.trim_start_matches('\u{feff}').trim();
    if line.is_empty() {
        return Ok(None);
    }
    let json: Value =
        serde_json::from_str(line).map_err(|_| BadMessage::NotJson(text::excerpt(line)))?;
    let Some(kind) = json["type"].as_str() else { return Ok(None) };
    M::deserialize(&json).map(Some).map_err(|cause| {
        let cause: String = cause.to_string().chars().take(200).collect();
        BadMessage::Faulty { kind: kind.into(), cause: text::printable(&cause) }
    })
}

pub(crate) fn line_of(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("messages are plain data") + "\n"
}

/// The next line, unless the input has ended. One that is too long is cut off just past the limit.
pub(crate) fn next_line(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut line = Vec::new();
    input.take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line)?;
    Ok(Some(line).filter(|line| !line.is_empty()))
}
