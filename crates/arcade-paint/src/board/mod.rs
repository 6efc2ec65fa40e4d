//! What the boards of all games share.
//!
//! A game's [`GamePainter`] turns a scene into a [`Board`]. Its [`BoardShape`] is fitted to the screen
//! as a [`BoardLayout`], and it is then given a [`BoardPainter`] to draw with. `effects` has sparks
//! and rising points. Behind it all is the game's `scenery`. The editor asks for `sketching`.

mod counters;
pub mod effects;
mod game_painter;
mod layout;
mod painter;
mod scenery;
mod sketching;

pub use counters::Counters;
pub use game_painter::GamePainter;
pub use layout::{BoardLayout, BoardShape};
pub use painter::{Board, BoardPainter, Detail};
pub use scenery::Scenery;
#[cfg(test)]
pub use scenery::backdrop_cost;
pub use sketching::{Posing, SketchPainter};
