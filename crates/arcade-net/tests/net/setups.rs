//! Matches for the tests, and moves in them.

use arcade_match::{AnyRound, Contest, ContestConfig, ContestMove, RoundConfig};
use grid_core::{
    Size,
    matches::{RaceConfig, Seat},
};
use match3::{Limit, Match3, turns::TurnsConfig};
use onet_path::Onet;
use snake::{Snake, arena::ArenaConfig};
use tetris::{Action, Goal, Key, Tetris, versus::VersusConfig};

pub const KINDS: usize = 7;

pub fn once(round: impl Into<RoundConfig>) -> ContestConfig {
    ContestConfig::new(round.into(), 1)
}

pub fn versus(seats: usize) -> ContestConfig {
    once(VersusConfig::new(seats))
}

/// A short match of one of the kinds.
pub fn short(kind: usize, seats: usize) -> ContestConfig {
    match kind % KINDS {
        0 => once(VersusConfig::new(seats).with_size(Size::new(6, 8))),
        1 => once(ArenaConfig::new(seats).with_closing(30, 8)),
        2 => once(TurnsConfig::new(seats).with_turn_seconds(Some(5))),
        3 => {
            let level = onet_path::Config::default().with_size(Size::new(4, 4));
            once(RaceConfig::<Onet>::new(level, seats))
        }
        4 => {
            let level = tetris::Config::default().with_goal(Goal::Rows(3));
            once(RaceConfig::<Tetris>::new(level, seats))
        }
        5 => {
            let level = match3::Config::default().with_limit(Limit::Moves(4));
            once(RaceConfig::<Match3>::new(level, seats))
        }
        _ => once(RaceConfig::<Snake>::new(snake::Config::default().with_target(3), seats)),
    }
}

pub fn press(key: Key) -> ContestMove {
    ContestMove::Play(Action::Press(key).into())
}

pub fn release(key: Key) -> ContestMove {
    ContestMove::Play(Action::Release(key).into())
}

pub fn well(game: &Contest, seat: u8) -> &Tetris {
    let AnyRound::Versus(versus) = game.round() else { panic!("it is not a versus") };
    versus.board(Seat(seat)).unwrap()
}
