//! A bit for each cell of the well, and what can be done to all of them at once.

use core::{
    array,
    ops::{BitAnd, BitOr, Not},
};

use crate::{
    piece::Offset,
    stack::{Column, MAX_WIDTH, row_bit},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Plane(pub [Column; MAX_WIDTH]);

impl Plane {
    pub fn cell((column, row): Offset) -> Self {
        let mut plane = Self::default();
        plane.0[column as usize] = row_bit(row);
        plane
    }

    pub fn rectangle(columns: i8, rows: i8) -> Self {
        Self(array::from_fn(|x| if (x as i8) < columns { !(Column::MAX >> rows) } else { 0 }))
    }

    pub fn moved(self, (dx, dy): Offset) -> Self {
        Self(array::from_fn(|x| {
            let column = self.0.get(x.wrapping_sub(dx as usize)).copied().unwrap_or(0);
            if dy >= 0 { column >> dy } else { column << -dy }
        }))
    }

    pub fn fallen(self, open: Self) -> Self {
        self | (Self(array::from_fn(|x| !open.0[x].wrapping_add(self.0[x]))) & open)
    }
}

impl BitAnd for Plane {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|x| self.0[x] & other.0[x]))
    }
}

impl BitOr for Plane {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|x| self.0[x] | other.0[x]))
    }
}

impl Not for Plane {
    type Output = Self;
    fn not(self) -> Self {
        Self(self.0.map(|column| !column))
    }
}
