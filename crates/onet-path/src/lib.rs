#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]
#![deny(missing_docs)]

extern crate alloc;

mod board;
mod bot;
#[cfg(feature = "levels")]
mod campaign;
mod config;
mod deal;
mod game;
mod kind;
mod lines;
mod occupancy;
mod opponent;
mod path;
mod shift;
mod solver;
mod space;
mod stones;

pub use board::{Board, BoardError, Pair, Slide};
pub use bot::BestBot;
#[cfg(feature = "levels")]
pub use campaign::CAMPAIGN;
pub use config::{Config, ConfigError, LevelCell, Mode};
pub use deal::{Deal, DealError, Difficulty};
pub use game::{Action, Ending, Event, Illegal, Onet, ShuffleCause, Streak, StreakEnd};
pub use grid_core;
#[cfg(feature = "levels")]
#[doc(no_inline)]
pub use grid_core::level;
#[doc(no_inline)]
pub use grid_core::{
    Advance, Bot, Direction, Game, GameConfig, Grid, LevelName, LevelNumber, Named, Playback, Pos,
    RandomBot, Replay, ReplayError, Restart, RulesVersion, Session, Sink, Size, Stars, Status,
    TickAccumulator, Ticks,
};
pub use kind::Kind;
pub use opponent::Opponent;
pub use path::Path;
pub use shift::Shift;
pub use solver::{Solver, Verdict};
pub use space::OnetSpace;
