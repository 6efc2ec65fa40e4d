#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]
#![deny(missing_docs)]

extern crate alloc;
#[cfg(any(test, feature = "conformance"))]
extern crate std;

pub mod board_text;
mod bot;
mod checksum;
mod config;
#[cfg(feature = "conformance")]
pub mod conformance;
mod direction;
mod game;
mod grid;
#[cfg(feature = "levels")]
pub mod level;
pub mod matches;
mod named;
mod pos;
mod replay;
mod rng;
mod session;
#[doc(hidden)]
pub mod simd;
mod sink;
mod size;
mod snapshots;
pub mod spaces;
pub mod text;
mod time;

pub use bot::{Bot, RandomBot};
pub use checksum::Checksum;
pub use config::{
    ConfigFault, GameConfig, LevelName, LevelNameError, LevelNumber, ReplayFormat, RulesVersion,
    UnknownRules,
};
pub use direction::Direction;
pub use game::{Game, Restart, Stars, Status};
pub use grid::Grid;
pub use named::{Named, UnknownName};
pub use pos::Pos;
#[cfg(feature = "json")]
pub use replay::read_replay_keys;
pub use replay::{Advance, Assists, Playback, Recorded, Replay, ReplayError, ReplayHeader, limits};
pub use rng::Rng;
pub use session::Session;
pub use sink::{MapSink, Sink};
pub use size::{ParseSizeError, Size, SizeError};
pub use time::{Metronome, Millis, TickAccumulator, Ticks};

/// What `named_enum!` expands to. Not part of the API.
#[doc(hidden)]
pub mod __private {
    #[cfg(feature = "serde")]
    pub use {crate::named::deserialize_named, serde};
}
