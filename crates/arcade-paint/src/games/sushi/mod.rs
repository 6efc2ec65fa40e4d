//! Sushi Match: `board` lays out the `tiles`, with `effects` over them. `pictures` illustrates goals
//! and the guide.

mod art;
mod board;
mod effects;
mod pictures;
mod place;
mod tiles;

pub use board::SushiPainter;
