//! Two to six snakes on one map. All move at once, and the last one alive wins.
//!
//! ```
//! use snake::arena::{Arena, ArenaBot, ArenaConfig, Map};
//! use snake::grid_core::matches::{Match, Seat, SeatBot, SeatMove, Skill};
//! use snake::Game;
//!
//! let mut arena = Arena::new(&ArenaConfig::new(2).with_map(Map::Burrows), 1)?;
//! let mut bots = [ArenaBot::new(Skill::Random, 1), ArenaBot::new(Skill::Best, 2)];
//! while !arena.status().is_over() {
//!     for (seat, bot) in Seat::all(2).zip(&mut bots) {
//!         if let Some(turn) = bot.choose(&arena, seat) {
//!             arena.apply(SeatMove(seat, turn), &mut ())?;
//!         }
//!     }
//!     arena.tick(&mut ());
//! }
//! assert_eq!(arena.winner(), Some(Seat(1)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bot;
mod config;
mod contestant;
mod error;
mod event;
mod game;
mod maps;
mod places;
mod rings;
mod space;

pub use bot::ArenaBot;
pub use config::{ArenaConfig, Place};
pub use error::{ArenaConfigError, ArenaIllegal};
pub use event::{ArenaEvent, Cause, Death};
pub use game::{Arena, ArenaSnake};
pub use maps::Map;
pub use space::ArenaSpace;
