//! Cells that block paths and slides for the whole game.

use crate::occupancy::{Axis, Spot};

const LINES: usize = u64::BITS as usize;

/// A bit for each stone, by row and by column.
///
/// The [`Occupancy`](crate::occupancy::Occupancy) has these bits too, so the path search need not
/// tell a stone from a tile.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Stones([[u64; LINES]; 2]);

impl Stones {
    pub(crate) const NONE: Self = Self([[0; LINES]; 2]);

    pub(crate) fn toggle(&mut self, spot: Spot) {
        for axis in Axis::BOTH {
            let (line, place) = axis.locate(spot);
            self.0[axis as usize][usize::from(line)] ^= 1 << place;
        }
    }

    #[inline]
    pub(crate) fn line(&self, axis: Axis, line: u8) -> u64 {
        self.0[axis as usize][usize::from(line)]
    }

    #[inline]
    pub(crate) fn has(&self, spot: Spot) -> bool {
        self.line(Axis::Rows, spot.y) >> spot.x & 1 == 1
    }
}
