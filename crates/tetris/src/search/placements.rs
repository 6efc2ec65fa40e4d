use core::iter::FusedIterator;

use grid_core::Named;

use super::{find::Found, plane::Plane};
use crate::{
    Piece, Placement, Rotation, Spin,
    stack::{CEILING, Column, MAX_WIDTH, height_of, row_bit},
};

/// A slot is a rotation and a column of the pivot.
const SLOTS: usize = Rotation::ALL.len() * MAX_WIDTH;

/// The placements of one piece, as an iterator that allocates nothing.
///
/// Each set of four cells comes once for each spin that reaches it, in the first [`Rotation`]
/// that covers those cells. The order is fixed.
#[derive(Clone, Debug)]
pub struct Placements {
    piece: Piece,
    /// For each spin and slot, the rows of the pivot.
    rows: [[Column; SLOTS]; Spin::ALL.len()],
    /// For each spin, a bit for each slot that has any rows.
    used_slots: [u64; Spin::ALL.len()],
}

impl Placements {
    pub(super) fn new<const WORDS: usize, const ROWS: u32>(
        piece: Piece,
        found: &Found<WORDS, ROWS>,
    ) -> Self {
        let mut placements = Self { piece, rows: [[0; SLOTS]; _], used_slots: [0; _] };
        for (spin, places) in found.by_spin() {
            for (rotation, plane) in places.iter().enumerate() {
                for column in 0..Plane::<WORDS, ROWS>::COLUMNS {
                    let (slot, rows) = (rotation * MAX_WIDTH + column, plane.column(column));
                    placements.rows[spin as usize][slot] = rows;
                    placements.used_slots[spin as usize] |= u64::from(rows != 0) << slot;
                }
            }
        }
        placements
    }

    /// Whether this is among those not yet taken, in any rotation that covers the same cells.
    pub fn contains(&self, placement: Placement) -> bool {
        let placement = placement.canonical();
        let (column, row) = placement.pivot();
        if placement.piece != self.piece
            || !(0..MAX_WIDTH as i8).contains(&column)
            || !(0..CEILING).contains(&row)
        {
            return false;
        }
        let slot = placement.rotation as usize * MAX_WIDTH + column as usize;
        self.rows[placement.spin as usize][slot] & row_bit(row) != 0
    }
}

impl Iterator for Placements {
    type Item = Placement;

    #[inline]
    fn next(&mut self) -> Option<Placement> {
        let spin = self.used_slots.iter().position(|&slots| slots != 0)?;
        let slot = self.used_slots[spin].trailing_zeros() as usize;
        let rows = &mut self.rows[spin][slot];
        let pivot = ((slot % MAX_WIDTH) as i8, height_of(*rows) - 1);
        *rows &= *rows - 1;
        self.used_slots[spin] &= !(u64::from(*rows == 0) << slot);
        let rotation = Rotation::from_quarters(slot / MAX_WIDTH);
        Some(Placement::with_pivot_at(self.piece, rotation, pivot).with_spin(Spin::ALL[spin]))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.rows.as_flattened().iter().map(|rows| rows.count_ones() as usize).sum();
        (len, Some(len))
    }
}

impl ExactSizeIterator for Placements {}

impl FusedIterator for Placements {}
