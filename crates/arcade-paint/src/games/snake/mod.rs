//! Snake: `board` paints the `map`, the food and the `body`, with effects over them.

mod art;
mod board;
mod body;
mod map;
mod place;

pub use board::SnakePainter;
