use grid_core::Named;

use super::{Search, flood::flood, plane::Plane};
use crate::{
    Piece, Placement, Rotation, Spin,
    stack::{CEILING, MAX_WIDTH, Stack, height_of, row_bit},
};

/// The placements of one piece, each once, in a fixed order.
#[derive(Clone, Debug)]
pub struct Placements {
    piece: Piece,
    planes: [[Plane; 4]; 3],
    cursor: usize,
}

impl Placements {
    pub(super) fn find(search: Search, stack: &Stack, start: Placement) -> Self {
        Self { piece: start.piece, planes: flood(search, stack, start), cursor: 0 }
    }

    /// Whether this is among those not yet taken, in any rotation that covers the same cells.
    pub fn contains(&self, placement: Placement) -> bool {
        let Placement { piece, rotation, column, row, spin } = placement.canonical();
        let plane = &self.planes[spin as usize][rotation as usize];
        piece == self.piece
            && (0..CEILING).contains(&row)
            && plane.0.get(column as usize).is_some_and(|rows| rows & row_bit(row) != 0)
    }
}

impl Iterator for Placements {
    type Item = Placement;

    fn next(&mut self) -> Option<Placement> {
        loop {
            let (plane, column) = (self.cursor / MAX_WIDTH, self.cursor % MAX_WIDTH);
            let rows = &mut self.planes.as_flattened_mut().get_mut(plane)?.0[column];
            if *rows != 0 {
                let row = height_of(*rows) - 1;
                *rows &= *rows - 1;
                let placement =
                    Placement::new(self.piece, Rotation::from_quarters(plane), column as i8, row);
                return Some(placement.with_spin(Spin::ALL[plane / 4]));
            }
            self.cursor += 1;
        }
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let columns = self.planes.as_flattened().iter().flat_map(|plane| plane.0);
        let count = columns.map(|rows| rows.count_ones() as usize).sum();
        (count, Some(count))
    }
}

impl ExactSizeIterator for Placements {}
