//! Sushi Match: in its `place`, `board` lays the `tiles` on a `mat`, with `marks` for the player.
//! Over them go `effects`, `blasts`, and `flights` to the figures. `pictures` illustrates goals and
//! the guide, and `art` has the drawings of all that is on the board.
//! The editor shows a `sketch`.

mod art;
mod blasts;
mod board;
mod effects;
mod flights;
mod marks;
mod mat;
mod pictures;
mod place;
mod sketch;
mod tiles;

pub use board::SushiPainter;
pub use sketch::SushiSketcher;
