//! A match's file: its replay, with one more key that says who played.

use std::sync::Arc;

use grid_core::{
    Game, Replay, ReplayError, ReplayHeader,
    matches::{MatchConfig, Seat, Skill},
};
use serde::{Deserialize, Serialize};

use crate::{
    contest::Contest,
    ghost::GhostReplay,
    player::{Player, PlayerName, Who},
};

/// A finished match or a suspended one.
#[derive(Clone, Debug, PartialEq)]
pub struct MatchRecord {
    pub replay: Replay<Contest>,
    /// One for each seat.
    pub players: Vec<Player>,
}

#[derive(Deserialize)]
struct Seating {
    players: Option<Vec<WrittenPlayer>>,
}

#[derive(Serialize, Deserialize)]
struct WrittenPlayer {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    name: Option<PlayerName>,
    colour: u8,
    who: WrittenWho,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum WrittenWho {
    Human,
    Bot(Skill),
    /// The text of its replay, without which the match could not go on, or be played again.
    Ghost(String),
    Program,
    Remote,
}

impl MatchRecord {
    pub fn is_match(header: &ReplayHeader) -> bool {
        header.game == Contest::NAME
    }

    /// Reads a match's file, whose moves are not yet checked. If it names no players, they are people.
    pub fn from_json(json: &str) -> Result<Self, ReplayError> {
        let replay = Replay::<Contest>::from_json(json)?;
        let seats = replay.config().seats();
        let players: Vec<_> = match grid_core::read_replay_keys::<Seating>(json)?.players {
            Some(written) => written.into_iter().map(read_player).collect::<Result<_, _>>()?,
            None => Seat::all(seats).map(|seat| Player::at(seat, Who::Human)).collect(),
        };
        if players.len() != seats {
            let cause = format!("it has {seats} seats, and players for {}", players.len());
            return Err(ReplayError::Config(cause.into()));
        }
        Ok(Self { replay, players })
    }

    pub fn to_json(&self) -> String {
        const CONFIG_LINE: &str = "\n  \"config\": ";
        let players: Vec<_> = self.players.iter().map(written_player).collect();
        let players = serde_json::to_string(&players).expect("players are plain data");
        let lines = format!("\n  \"players\": {players},{CONFIG_LINE}");
        self.replay.to_json().replacen(CONFIG_LINE, &lines, 1)
    }
}

fn read_player(WrittenPlayer { name, colour, who }: WrittenPlayer) -> Result<Player, ReplayError> {
    let who = match who {
        WrittenWho::Human => Who::Human,
        WrittenWho::Bot(skill) => Who::Bot(skill),
        WrittenWho::Ghost(json) => Who::Ghost(Arc::new(
            GhostReplay::from_json(&json)
                .map_err(|cause| ReplayError::Config(format!("its ghost: {cause}").into()))?,
        )),
        WrittenWho::Program => Who::Program,
        WrittenWho::Remote => Who::Remote,
    };
    Ok(Player { name, colour, who })
}

fn written_player(player: &Player) -> WrittenPlayer {
    let who = match &player.who {
        Who::Human => WrittenWho::Human,
        Who::Bot(skill) => WrittenWho::Bot(*skill),
        Who::Ghost(replay) => WrittenWho::Ghost(replay.to_json()),
        Who::Program => WrittenWho::Program,
        Who::Remote => WrittenWho::Remote,
    };
    WrittenPlayer { name: player.name.clone(), colour: player.colour, who }
}
