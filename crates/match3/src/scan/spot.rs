//! A cell as one number, and where its bit is.

use core::ops::{Index, IndexMut};

use grid_core::Pos;

use super::NARROW;

/// A cell of a board of `N` words. Spots are in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Spot<const N: usize>(pub(super) usize);

impl<const N: usize> Spot<N> {
    /// The bits that a row takes: the widest row, and its guard.
    pub(super) const STRIDE: usize = if N == NARROW { 11 } else { 17 };

    /// The caller has checked that `pos` is on the board.
    #[inline]
    pub const fn at(pos: Pos) -> Self {
        Self(pos.y as usize * Self::STRIDE + pos.x as usize)
    }

    #[inline]
    pub const fn pos(self) -> Pos {
        Pos::new((self.0 % Self::STRIDE) as i16, (self.0 / Self::STRIDE) as i16)
    }

    #[inline]
    pub(super) const fn of_bit(word: usize, bit: u32) -> Self {
        let (rows_before, x) = (bit as usize / Self::STRIDE, bit as usize % Self::STRIDE);
        Self((rows_before * N + word) * Self::STRIDE + x)
    }

    #[inline]
    pub(super) const fn word_and_bit(self) -> (usize, usize) {
        let (y, x) = (self.0 / Self::STRIDE, self.0 % Self::STRIDE);
        (y % N, y / N * Self::STRIDE + x)
    }

    /// The cell above, unless this is the top row.
    #[inline]
    pub fn above(self) -> Option<Self> {
        self.0.checked_sub(Self::STRIDE).map(Self)
    }
}

/// A value for each [`Spot`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct PerSpot<const N: usize, T>(pub(super) [[T; 64]; N]);

impl<const N: usize, T: Copy> PerSpot<N, T> {
    #[inline]
    pub const fn filled(value: T) -> Self {
        Self([[value; 64]; N])
    }

    /// The value `dx` to the right of a spot and `dy` below it. One cell past either end of a row
    /// is a guard; two cells past it is another row.
    #[inline]
    pub fn near(&self, spot: Spot<N>, dx: isize, dy: isize) -> Option<T> {
        let index = spot.0.wrapping_add_signed(dy * Spot::<N>::STRIDE as isize + dx);
        self.0.as_flattened().get(index).copied()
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
