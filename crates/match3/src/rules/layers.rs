use crate::scan::{Bits, Spot};

/// An obstacle up to `DEPTH` layers thick. Bitboard `i` holds the cells with more than `i` layers.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Layers<const N: usize, const DEPTH: usize>([Bits<N>; DEPTH]);

impl<const N: usize, const DEPTH: usize> Layers<N, DEPTH> {
    pub const NONE: Self = Self([Bits::EMPTY; DEPTH]);

    /// The cells that have any.
    #[inline]
    pub fn cells(&self) -> Bits<N> {
        self.0[0]
    }

    pub fn at(&self, spot: Spot<N>) -> u8 {
        self.0.iter().filter(|layer| layer.contains(spot)).count() as u8
    }

    pub fn total(&self) -> u32 {
        self.0.iter().map(|layer| layer.count()).sum()
    }

    /// Lays `layers` on a cell that has none.
    pub fn lay(&mut self, spot: Spot<N>, layers: u8) {
        self.0.iter_mut().take(layers.into()).for_each(|layer| layer.insert(spot));
    }

    /// Takes one layer off a cell that has some, and returns how many are left.
    pub fn peel(&mut self, spot: Spot<N>) -> u8 {
        let left = self.at(spot) - 1;
        self.0[usize::from(left)].toggle(spot);
        left
    }
}
