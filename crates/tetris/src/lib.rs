#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]
#![deny(missing_docs)]

extern crate alloc;

mod action;
#[cfg(feature = "serde")]
mod as_text;
mod attack_table;
mod board;
mod bot;
#[cfg(feature = "levels")]
mod campaign;
mod config;
mod dealer;
mod dig;
mod event;
mod finesse;
mod fumen;
mod game;
mod goal;
mod gravity;
mod handling;
mod keyboard;
mod kicks;
mod lock_delay;
mod meter;
mod mode;
mod opponent;
mod pasted;
mod piece;
mod placement;
mod queue;
mod quick_hash;
mod scoring;
mod search;
mod solver;
mod space;
mod stack;
mod statistics;
pub mod think;
pub mod versus;

pub use action::{Action, Illegal, Key};
pub use board::{Block, Board, BoardBuilder, BoardError, FullRow, Misfit, OffBoard};
pub use bot::BestBot;
#[cfg(feature = "levels")]
pub use campaign::CAMPAIGN;
pub use config::{Config, ConfigError};
pub use event::{Ending, Event};
pub use finesse::{Finesse, Stroke};
pub use fumen::{Fumen, FumenError, FumenPage, Quiz};
pub use game::Tetris;
pub use goal::Goal;
pub use grid_core;
#[cfg(feature = "levels")]
#[doc(no_inline)]
pub use grid_core::level;
#[doc(no_inline)]
pub use grid_core::{
    Advance, Bot, Game, GameConfig, LevelName, LevelNumber, Millis, Named, Playback, Pos,
    RandomBot, Replay, ReplayError, Restart, RulesVersion, Session, Sink, Size, Status,
    TickAccumulator, Ticks,
};
pub use handling::{Handling, SoftDrop};
pub use meter::{Garbage, GarbageError};
pub use mode::Mode;
pub use opponent::Opponent;
pub use piece::{Piece, Rotation};
pub use placement::{Placement, Spin};
pub use queue::{Queue, QueueError};
pub use scoring::{Clear, ClearKind, Streaks};
pub use search::{Placements, Search, perft};
pub use solver::{Answer, Solver};
pub use space::{KeySpace, PlacementSpace};
pub use statistics::Statistics;
