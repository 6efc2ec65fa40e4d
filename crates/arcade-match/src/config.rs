use grid_core::{
    Game, GameConfig, LevelName, LevelNumber, ReplayFormat,
    matches::{MatchConfig, RaceConfig, Seat},
};
use match3::{Match3, turns::TurnsConfig};
use onet_path::Onet;
use snake::{Snake, arena::ArenaConfig};
use tetris::{Handling, Tetris, versus::VersusConfig};

use crate::kinds::{RoundConfig, with_kind};

impl RoundConfig {
    /// The name of the solo game that it is a match of.
    pub fn game_name(&self) -> &'static str {
        match self {
            Self::OnetRace(_) => Onet::NAME,
            Self::Versus(_) | Self::TetrisRace(_) => Tetris::NAME,
            Self::Turns(_) | Self::Match3Race(_) => Match3::NAME,
            Self::Arena(_) | Self::SnakeRace(_) => Snake::NAME,
        }
    }

    pub fn is_race(&self) -> bool {
        !matches!(self, Self::Versus(_) | Self::Arena(_) | Self::Turns(_))
    }

    pub fn most_seats(&self) -> usize {
        *match self {
            Self::Versus(_) => VersusConfig::SEATS,
            Self::Arena(_) => ArenaConfig::SEATS,
            Self::Turns(_) => TurnsConfig::SEATS,
            _ => RaceConfig::<Onet>::SEATS,
        }
        .end()
    }

    #[must_use]
    pub fn with_seats(&self, seats: usize) -> Self {
        with_kind!(self, own => own.clone().with_seats(seats).into())
    }

    /// Only Blocks has a handling. A set queue is part of its puzzle, so it is never hidden.
    #[must_use]
    pub fn with_handling(self, seat: Seat, handling: Handling) -> Self {
        match self {
            Self::Versus(own) => own.with_handling(seat, handling).into(),
            Self::TetrisRace(own) if own.game().queue().is_some() => {
                own.with_handling(seat, handling.with_previews(Handling::new().previews())).into()
            }
            Self::TetrisRace(own) => own.with_handling(seat, handling).into(),
            other => other,
        }
    }
}

impl Default for RoundConfig {
    fn default() -> Self {
        VersusConfig::default().into()
    }
}

impl GameConfig for RoundConfig {
    fn mode_name(&self) -> &'static str {
        with_kind!(self, own => own.mode_name())
    }

    fn level(&self) -> Option<LevelNumber> {
        with_kind!(self, own => GameConfig::level(own))
    }

    fn name(&self) -> Option<&LevelName> {
        with_kind!(self, own => GameConfig::name(own))
    }

    fn replay_format(&self) -> ReplayFormat {
        ReplayFormat::V2
    }
}

impl MatchConfig for RoundConfig {
    fn seats(&self) -> usize {
        with_kind!(self, own => MatchConfig::seats(own))
    }

    fn for_round(&self, round: u32) -> Self {
        with_kind!(self, own => own.for_round(round).into())
    }
}

macro_rules! configs {
    ($($kind:ident($config:ty),)*) => {$(
        impl From<$config> for RoundConfig {
            fn from(config: $config) -> Self {
                Self::$kind(config)
            }
        }
    )*};
}

configs! {
    Versus(VersusConfig),
    Arena(ArenaConfig),
    Turns(TurnsConfig),
    OnetRace(RaceConfig<Onet>),
    TetrisRace(RaceConfig<Tetris>),
    Match3Race(RaceConfig<Match3>),
    SnakeRace(RaceConfig<Snake>),
}
