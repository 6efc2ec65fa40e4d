//! Blocks: `well` draws the board, `sides` the hold and the pieces to come, `block` one square, and
//! `feats` the shows of the best clears.

mod block;
mod feats;
mod sides;
#[cfg(test)]
mod tests;
mod well;

pub use block::swatch_colour;
pub use well::BlocksPainter;
