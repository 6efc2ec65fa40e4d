//! Onet: `board` lays out the `tiles`, and `paths` draws the lines that join them.

mod art;
mod board;
mod paths;
mod place;
mod tiles;

pub use board::OnetPainter;
