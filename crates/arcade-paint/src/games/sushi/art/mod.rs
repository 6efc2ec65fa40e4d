//! Our drawings, on a square of 100: a `plate` with its `food`, and all other `pieces`.

mod food;
mod pieces;
mod plate;

pub use pieces::Piece;
pub use plate::{Finish, Plate};
