//! From a solo game's setup to a race of it, and back.

use std::sync::Arc;

use arcade_match::RoundConfig;
use grid_core::matches::RaceConfig;

use crate::{
    game_kit::StartError,
    games::{blocks::Tetris, onet::Onet, snake::Snake, sushi::Match3},
    play::{game_setup::GameSetup, traits::Setup},
    with_game,
};

/// For two seats.
pub(super) fn race_of(solo: &dyn Setup) -> Result<RoundConfig, StartError> {
    let config = solo.config().to_string();
    with_game!(solo.game(), G => Ok(RaceConfig::<G>::new(serde_json::from_str(&config)?, 2).into()))
}

pub(super) fn solo_of(round: &RoundConfig) -> Option<Arc<dyn Setup>> {
    Some(match round {
        RoundConfig::OnetRace(race) => Arc::new(GameSetup::<Onet>::new(race.game().clone())),
        RoundConfig::TetrisRace(race) => Arc::new(GameSetup::<Tetris>::new(race.game().clone())),
        RoundConfig::Match3Race(race) => Arc::new(GameSetup::<Match3>::new(race.game().clone())),
        RoundConfig::SnakeRace(race) => Arc::new(GameSetup::<Snake>::new(race.game().clone())),
        _ => return None,
    })
}
