//! Two to four seats get the same pieces, and send each other garbage. The last one left wins.
//!
//! ```
//! use tetris::grid_core::matches::{Match, Seat, SeatBot, SeatMove, Skill};
//! use tetris::versus::{Versus, VersusBot, VersusConfig};
//! use tetris::Game;
//!
//! let mut round = Versus::new(&VersusConfig::new(2), 7)?;
//! let mut bots = [VersusBot::new(Skill::Random, 1), VersusBot::new(Skill::Hard, 2)];
//! while !round.status().is_over() {
//!     for (seat, bot) in Seat::all(2).zip(&mut bots) {
//!         if let Some(action) = bot.choose(&round, seat) {
//!             round.apply(SeatMove(seat, action), &mut ())?;
//!         }
//!     }
//!     round.tick(&mut ());
//! }
//! assert_eq!(round.winner(), Some(Seat(1)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Nothing that a seat does changes another's board, meter or cancelling sooner than the
//! [travel time](Timings::travel), short of ending the round. So over a link that is quicker than
//! that, a player's own board never has to be corrected.

mod bot;
mod config;
mod error;
mod event;
mod player;
mod position;
mod round;
mod space;
mod timings;

pub use crate::attack_table::{AttackTable, ComboRows};
pub use bot::VersusBot;
pub use config::VersusConfig;
pub use error::{VersusConfigError, VersusIllegal};
pub use event::{Attack, VersusEvent};
pub use player::Tally;
pub use round::Versus;
pub use space::VersusSpace;
pub use timings::Timings;
