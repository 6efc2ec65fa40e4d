#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]
#![deny(missing_docs)]

extern crate alloc;

mod action;
mod bot;
#[cfg(feature = "levels")]
mod campaign;
mod cell;
mod config;
mod event;
mod game;
mod goal;
mod kind;
mod level_cell;
mod opponent;
mod race;
mod rules;
mod scan;
mod space;
mod tile;
pub mod turns;
mod view;

pub use action::{Action, Illegal};
pub use bot::BestBot;
#[cfg(feature = "levels")]
pub use campaign::CAMPAIGN;
pub use cell::Cell;
pub use config::{Config, ConfigError, Limit, Mode, StarScores};
pub use event::{Blast, Event};
pub use game::{CellError, Ending, Match3};
pub use goal::{Goal, Goals, Progress};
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
pub use level_cell::{Content, LevelCell};
pub use opponent::Opponent;
pub use scan::{Board, BoardError, CellSet, Chain, Shape, Swaps};
pub use space::Match3Space;
pub use tile::{Axis, Tile};
pub use view::View;
