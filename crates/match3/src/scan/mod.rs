//! Finding chains and swaps on bitboards.

mod bits;
mod board;
mod chain;
mod kind_boards;
mod sets;
mod spot;
#[cfg(all(feature = "simd", target_arch = "x86_64"))]
mod vector;

pub(crate) use bits::{Bits, BySize, NARROW, WIDE, by_size, fits_narrow};
pub use board::{Board, BoardError};
pub use chain::{Chain, Shape};
pub(crate) use chain::{Group, Links};
pub(crate) use kind_boards::KindBoards;
pub(crate) use sets::SwapBits;
pub use sets::{CellSet, Swaps};
pub(crate) use spot::{PerSpot, Spot};
