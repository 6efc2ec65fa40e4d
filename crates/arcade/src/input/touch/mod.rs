//! What fingers mean, where they differ from a mouse. Lengths are in cells or logical units.
//!
//! `fingers` follows each one, with a `trail` for its speed. On a page it works a [`List`](super::List). In a game
//! it makes [`Touch`]es, which a presenter reads by itself, or as a `swipe` or a `piece_drag`.

mod fingers;
mod on_board;
mod piece_drag;
mod swipe;
mod trail;

pub(crate) use fingers::{Felt, Fingers, Ground};
pub use on_board::{Phase, Touch};
pub(crate) use piece_drag::PieceDrag;
pub(crate) use swipe::Swipe;
