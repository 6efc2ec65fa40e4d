#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]
#![deny(missing_docs)]

extern crate alloc;

mod action;
pub mod arena;
mod board;
mod body;
mod bonus;
mod bot;
#[cfg(feature = "levels")]
mod campaign;
mod cell_set;
mod config;
mod event;
mod foods;
mod game;
mod opponent;
mod space;
mod start;
mod turns;

pub use action::{Action, Illegal};
pub use board::{Board, BoardError, Cell, LevelCell, Portal, PortalNumber, Wrap};
pub use bonus::{Bonus, BonusRule};
pub use bot::BestBot;
#[cfg(feature = "levels")]
pub use campaign::CAMPAIGN;
pub use config::{Config, ConfigError, Mode, Speed, TailRule};
pub use event::{Ending, Event, Obstacle};
pub use game::{Snake, WallError};
pub use grid_core;
#[cfg(feature = "levels")]
#[doc(no_inline)]
pub use grid_core::level;
#[doc(no_inline)]
pub use grid_core::{
    Advance, Bot, Direction, Game, GameConfig, Grid, LevelName, LevelNumber, Millis, Named,
    Playback, Pos, RandomBot, Replay, ReplayError, Restart, RulesVersion, Session, Sink, Size,
    Stars, Status, TickAccumulator, Ticks,
};
pub use opponent::Opponent;
pub use space::SnakeSpace;
