use grid_core::{
    Game, Replay, ReplayError, ReplayHeader,
    matches::{RaceConfig, Racer, Seat},
};
use match3::Match3;
use onet_path::Onet;
use serde::de::DeserializeOwned;
use snake::Snake;
use tetris::Tetris;

use crate::kinds::RoundConfig;

/// A solo game's replay, which can take a seat in a race.
#[derive(Clone, Debug, PartialEq)]
pub enum GhostReplay {
    Onet(Replay<Onet>),
    Tetris(Replay<Tetris>),
    Match3(Replay<Match3>),
    Snake(Replay<Snake>),
}

macro_rules! with_replay {
    ($ghost:expr, $replay:ident => $body:expr) => {
        match $ghost {
            Self::Onet($replay) => $body,
            Self::Tetris($replay) => $body,
            Self::Match3($replay) => $body,
            Self::Snake($replay) => $body,
        }
    };
}

impl GhostReplay {
    /// Reads a replay's file, and checks that it ends as it says.
    pub fn from_json(json: &str) -> Result<Self, ReplayError> {
        let game = ReplayHeader::from_json(json)?.game;
        match game.as_str() {
            Onet::NAME => verified(json).map(Self::Onet),
            Tetris::NAME => verified(json).map(Self::Tetris),
            Match3::NAME => verified(json).map(Self::Match3),
            Snake::NAME => verified(json).map(Self::Snake),
            // The error's message puts the outer backticks round this.
            _ => Err(ReplayError::OtherGame {
                found: game,
                expected: "onet`, `tetris`, `match3` or `snake",
            }),
        }
    }

    pub fn to_json(&self) -> String {
        with_replay!(self, replay => replay.to_json())
    }

    pub fn header(&self) -> &ReplayHeader {
        with_replay!(self, replay => replay.header())
    }

    pub fn seed(&self) -> u64 {
        self.header().seed
    }

    /// A race of what it played, in which `own_seat` has the handling that it played with.
    pub fn race_config(&self, seats: usize, own_seat: Seat) -> RoundConfig {
        with_replay!(self, replay => race_of(replay, seats, own_seat).into())
    }
}

fn verified<G>(json: &str) -> Result<Replay<G>, ReplayError>
where
    G: Game<Config: DeserializeOwned, Action: DeserializeOwned>,
{
    let replay = Replay::from_json(json)?;
    replay.verify().map(|()| replay)
}

fn race_of<G: Racer>(replay: &Replay<G>, seats: usize, own_seat: Seat) -> RaceConfig<G> {
    let plain = G::with_handling(replay.config().clone(), G::Handling::default());
    RaceConfig::new(plain, seats).with_handling(own_seat, G::handling(replay.config()))
}
