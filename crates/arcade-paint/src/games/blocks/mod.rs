//! Blocks: `board` paints the well, with `pieces` in it, `side_boxes` beside it, and `effects` over it.

mod art;
mod board;
mod effects;
mod pieces;
mod place;
mod side_boxes;

pub use board::BlocksPainter;
