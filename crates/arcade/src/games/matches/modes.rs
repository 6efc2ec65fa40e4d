//! What the menus say of each kind of match.

use arcade_match::RoundConfig;
use grid_core::Named;
use match3::turns::TurnsConfig;
use snake::arena::{ArenaConfig, Map};
use tetris::versus::VersusConfig;

use crate::{
    game_id::GameId,
    game_kit::{ModeInfo, ModeKind},
    input::Step,
    text::Phrase as P,
};

/// A game's own kind of match, for two.
pub(crate) fn own_mode(game: GameId) -> Option<RoundConfig> {
    match game {
        GameId::Onet => None,
        GameId::Tetris => Some(VersusConfig::new(2).into()),
        GameId::Match3 => Some(TurnsConfig::new(2).into()),
        GameId::Snake => Some(ArenaConfig::new(2).into()),
    }
}

pub(crate) fn game_of(config: &RoundConfig) -> GameId {
    match config {
        RoundConfig::OnetRace(_) => GameId::Onet,
        RoundConfig::Versus(_) | RoundConfig::TetrisRace(_) => GameId::Tetris,
        RoundConfig::Turns(_) | RoundConfig::Match3Race(_) => GameId::Match3,
        RoundConfig::Arena(_) | RoundConfig::SnakeRace(_) => GameId::Snake,
    }
}

pub(crate) fn mode_of(config: &RoundConfig) -> ModeInfo {
    match config {
        RoundConfig::Versus(_) => {
            ModeInfo::new("versus", P::Versus, P::VersusBlurb, ModeKind::Survive)
        }
        RoundConfig::Arena(_) => ModeInfo::new("arena", P::Arena, P::ArenaBlurb, ModeKind::Survive),
        RoundConfig::Turns(_) => ModeInfo::new("turns", P::ByTurns, P::TurnsBlurb, ModeKind::Score),
        _ => ModeInfo::new("race", P::Race, P::RaceBlurb, ModeKind::Race),
    }
}

/// The one choice that a match's own mode may offer.
pub(crate) struct MatchOption {
    pub key: &'static str,
    pub value: &'static str,
}

impl MatchOption {
    pub(crate) fn of(config: &RoundConfig) -> Option<Self> {
        let RoundConfig::Arena(arena) = config else { return None };
        Some(Self { key: "map", value: arena.map()?.name() })
    }

    /// The config with its next or its previous value.
    pub(crate) fn stepped(config: &RoundConfig, step: Step) -> Option<RoundConfig> {
        let RoundConfig::Arena(arena) = config else { return None };
        Some(arena.clone().with_map(step.cycle(Map::ALL, arena.map()?)).into())
    }
}
