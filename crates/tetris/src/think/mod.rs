//! The bot that attacks: it builds spins, keeps back to back, finds perfect clears and digs.
//!
//! A [`Thinker`] searches the plans that begin at a [`Position`], and judges the stack that each
//! leaves with a small network that was tuned by self-play.
//!
//! ```
//! # use tetris::{Action, Board, ClearKind, Piece, think::{Nodes, Position, Thinker}};
//! let board: Board = "XXXX......
//!                     XXX...XXXX
//!                     XXXX.XXXXX".parse()?;
//! let position = Position::new(&board, &[Piece::T]).unwrap();
//! let mut thinker = Thinker::new();
//! thinker.start(&position);
//! thinker.think(Nodes(1_000));
//! let (step, clear) = thinker.plan()[0];
//! assert_eq!(step, thinker.choices()[0].step);
//! assert_eq!(clear.map(|clear| clear.kind), Some(ClearKind::SpinDouble));
//! # Ok::<(), tetris::BoardError>(())
//! ```

mod features;
mod outline;
mod plan;
mod position;
mod slots;
mod state;
mod thinker;
#[cfg(feature = "tuning")]
#[doc(hidden)]
pub mod tuning;
mod units;
mod weights;

pub use position::Position;
pub use thinker::{Choice, Thinker};
pub use units::{Nodes, Worth};
