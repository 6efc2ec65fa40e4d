use core::iter::FusedIterator;

use grid_core::Named;

use super::{
    Search, find::Found, flood::Places, packing::Task, plane::Plane, unrolling::unrolled,
    well::Well,
};
use crate::{
    Piece, Placement, Rotation, Spin,
    stack::{CEILING, Column, MAX_WIDTH, height_of, row_bit, rows_in},
};

/// The search for the [`Placements`] of a piece.
pub(super) struct Listing {
    pub search: Search,
    pub start: Placement,
}

impl Task for Listing {
    type Output = Placements;

    #[inline(always)]
    fn run<P: Plane>(self, well: &Well<P>) -> Placements {
        Placements::new(self.start.piece, &Found::new(self.search, well, self.start))
    }
}

/// The placements of one piece, as an iterator that allocates nothing.
///
/// Each set of four cells comes once for each spin that reaches it, in the first [`Rotation`]
/// that covers those cells. The order is fixed.
#[derive(Clone, Debug)]
pub struct Placements {
    piece: Piece,
    /// For each spin, rotation and column, the rows of the pivot.
    rows: [[[Column; MAX_WIDTH]; 4]; Spin::ALL.len()],
    /// For each spin, a bit for each slot that has any rows. A slot is a rotation and a column.
    used_slots: [u64; Spin::ALL.len()],
    len: u32,
}

impl Placements {
    #[inline(always)]
    pub(super) fn new<P: Plane>(piece: Piece, found: &Found<P>) -> Self {
        let mut placements =
            Self { piece, rows: [[[0; _]; _]; _], used_slots: [0; _], len: found.len() };
        placements.write(Spin::None, &found.plain);
        if let Some([mini, full]) = &found.spins {
            placements.write(Spin::Mini, mini);
            placements.write(Spin::Full, full);
        }
        placements
    }

    #[inline(always)]
    fn write<P: Plane>(&mut self, spin: Spin, places: &Places<P>) {
        unrolled!(if P::IS_UNROLLED && P::IS_VECTOR, for rotation in ROTATIONS {
            let (spin, rotation) = (spin as usize, rotation as usize);
            let used = places[rotation].write_columns(&mut self.rows[spin][rotation]);
            self.used_slots[spin] |= u64::from(used) << (rotation * MAX_WIDTH);
        });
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
        let columns = &self.rows[placement.spin as usize][placement.rotation as usize];
        columns[column as usize] & row_bit(row) != 0
    }
}

impl Iterator for Placements {
    type Item = Placement;

    #[inline(always)]
    fn next(&mut self) -> Option<Placement> {
        let spin = self.used_slots.iter().position(|&slots| slots != 0)?;
        let slot = self.used_slots[spin].trailing_zeros() as usize;
        let rows = &mut self.rows[spin].as_flattened_mut()[slot];
        let pivot = ((slot % MAX_WIDTH) as i8, height_of(*rows) - 1);
        *rows &= *rows - 1;
        self.used_slots[spin] &= !(u64::from(*rows == 0) << slot);
        self.len -= 1;
        let rotation = Rotation::from_quarters(slot / MAX_WIDTH);
        Some(Placement::with_pivot_at(self.piece, rotation, pivot).with_spin(Spin::ALL[spin]))
    }

    /// Nested loops are quicker than finding the slot again for each placement.
    #[inline(always)]
    fn fold<B, F: FnMut(B, Placement) -> B>(self, mut folded: B, mut visit: F) -> B {
        for &spin in Spin::ALL {
            let mut slots = self.used_slots[spin as usize];
            while slots != 0 {
                let rotation = Rotation::from_quarters(slots.trailing_zeros() as usize / MAX_WIDTH);
                let first_slot = rotation as usize * MAX_WIDTH;
                let mut columns = (slots >> first_slot) as u16;
                slots ^= u64::from(columns) << first_slot;
                while columns != 0 {
                    let column = columns.trailing_zeros() as usize;
                    columns &= columns - 1;
                    for row in rows_in(self.rows[spin as usize][rotation as usize][column]) {
                        let at =
                            Placement::with_pivot_at(self.piece, rotation, (column as i8, row));
                        folded = visit(folded, at.with_spin(spin));
                    }
                }
            }
        }
        folded
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.len as usize, Some(self.len as usize))
    }
}

impl ExactSizeIterator for Placements {}

impl FusedIterator for Placements {}
