//! A cell as the number of its bit.

use core::ops::{Index, IndexMut};

use grid_core::Pos;

use super::Bits;

/// A cell of a board of `N` words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spot<const N: usize>(pub(super) usize);

impl<const N: usize> Spot<N> {
    /// The caller has checked that `pos` is on the board.
    #[inline]
    pub const fn at(pos: Pos) -> Self {
        Self(pos.y as usize * Bits::<N>::STRIDE + pos.x as usize)
    }

    #[inline]
    pub const fn pos(self) -> Pos {
        Pos::new((self.0 % Bits::<N>::STRIDE) as i16, (self.0 / Bits::<N>::STRIDE) as i16)
    }

    /// The cell above, unless this is the top row.
    #[inline]
    pub fn above(self) -> Option<Self> {
        self.0.checked_sub(Bits::<N>::STRIDE).map(Self)
    }
}

/// A value for each [`Spot`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct PerSpot<const N: usize, T>([[T; 64]; N]);

impl<const N: usize, T: Copy> PerSpot<N, T> {
    #[inline]
    pub const fn filled(value: T) -> Self {
        Self([[value; 64]; N])
    }
}

impl<const N: usize, T> Index<Spot<N>> for PerSpot<N, T> {
    type Output = T;

    #[inline]
    fn index(&self, spot: Spot<N>) -> &T {
        &self.0.as_flattened()[spot.0]
    }
}

impl<const N: usize, T> IndexMut<Spot<N>> for PerSpot<N, T> {
    #[inline]
    fn index_mut(&mut self, spot: Spot<N>) -> &mut T {
        &mut self.0.as_flattened_mut()[spot.0]
    }
}
