//! A set of cells, one bit each.
//!
//! Rows lie one after another, with a guard bit between them that is never a cell, so that no run
//! goes on from the end of one row into the next.

use core::{
    array, iter,
    ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Sub, SubAssign},
};

use grid_core::{Pos, Rng, Size};

use super::Spot;

/// The words of a board up to 10×11.
pub(crate) const NARROW: usize = 2;
/// The words of a board up to 16×16.
pub(crate) const WIDE: usize = 5;

/// Whether [`NARROW`] words hold a board of this size.
pub(crate) fn fits_narrow(size: Size) -> bool {
    size.width <= 10 && size.height <= 11
}

/// One thing, in the form for narrow boards or the form for wide ones. The code for both is the
/// same, but it is compiled twice, so that every shift is by a constant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BySize<Narrow, Wide> {
    Narrow(Narrow),
    Wide(Wide),
}

/// Evaluates one expression on whichever form a [`BySize`] holds. With `map`, the result is a
/// `BySize` again.
macro_rules! by_size {
    (map $value:expr, $inner:ident => $body:expr) => {
        match $value {
            $crate::scan::BySize::Narrow($inner) => $crate::scan::BySize::Narrow($body),
            $crate::scan::BySize::Wide($inner) => $crate::scan::BySize::Wide($body),
        }
    };
    ($value:expr, $inner:ident => $body:expr) => {
        match $value {
            $crate::scan::BySize::Narrow($inner) => $body,
            $crate::scan::BySize::Wide($inner) => $body,
        }
    };
}
pub(crate) use by_size;

impl<Narrow: Iterator, Wide: Iterator<Item = Narrow::Item>> Iterator for BySize<Narrow, Wide> {
    type Item = Narrow::Item;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        by_size!(self, items => items.next())
    }
}

/// A set of cells in `N` words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bits<const N: usize>([u64; N]);

impl<const N: usize> Bits<N> {
    pub const EMPTY: Self = Self([0; N]);
    /// The bits from one row to the next: the widest row, and its guard.
    pub const STRIDE: usize = if N == NARROW { 11 } else { 17 };

    #[inline]
    pub fn only(spot: Spot<N>) -> Self {
        // Every word is written, since a write by index would force the set out of registers.
        Self(array::from_fn(|word| u64::from(word == spot.0 / 64) << (spot.0 % 64)))
    }

    /// The cells of a board that lie between two corners, which may be off it.
    pub fn rectangle(size: Size, top_left: Pos, bottom_right: Pos) -> Self {
        let columns = top_left.x.max(0)..=bottom_right.x.min(size.width as i16 - 1);
        let rows = top_left.y.max(0)..=bottom_right.y.min(size.height as i16 - 1);
        rows.flat_map(|y| columns.clone().map(move |x| Spot::at(Pos::new(x, y)))).collect()
    }

    #[inline]
    pub fn contains(&self, spot: Spot<N>) -> bool {
        (self.0[spot.0 / 64] >> (spot.0 % 64)) & 1 == 1
    }

    #[inline]
    pub fn toggle(&mut self, spot: Spot<N>) {
        *self ^= Self::only(spot);
    }

    #[inline]
    pub fn insert(&mut self, spot: Spot<N>) {
        *self |= Self::only(spot);
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.into_iter().fold(0, BitOr::bitor) == 0
    }

    #[inline]
    pub fn count(self) -> u32 {
        self.0.into_iter().map(u64::count_ones).sum()
    }

    /// The first cell in reading order.
    #[inline]
    pub fn first(self) -> Option<Spot<N>> {
        let (index, word) = self.0.into_iter().enumerate().find(|&(_, word)| word != 0)?;
        Some(Spot(index * 64 + word.trailing_zeros() as usize))
    }

    /// The last cell in reading order.
    #[inline]
    pub fn last(self) -> Option<Spot<N>> {
        let (index, word) = self.0.into_iter().enumerate().rfind(|&(_, word)| word != 0)?;
        Some(Spot(index * 64 + word.ilog2() as usize))
    }

    /// Any one of the cells, each equally likely.
    pub fn choose(self, rng: &mut Rng) -> Option<Spot<N>> {
        self.spots().nth(rng.below(self.count()) as usize)
    }

    /// The cells in reading order.
    #[inline]
    pub fn spots(mut self) -> impl Iterator<Item = Spot<N>> {
        iter::from_fn(move || self.first().inspect(|&spot| self.toggle(spot)))
    }

    /// The cells in reverse reading order, and so from the bottom row up.
    #[inline]
    pub fn spots_upwards(mut self) -> impl Iterator<Item = Spot<N>> {
        iter::from_fn(move || self.last().inspect(|&spot| self.toggle(spot)))
    }

    /// The places from which a member lies `dx` to the right and `dy` below, up to three rows.
    /// They may include guards, so intersect them with real cells.
    #[inline(always)]
    pub fn look(self, dx: isize, dy: isize) -> Self {
        let offset = dy * Self::STRIDE as isize + dx;
        let shift = offset.unsigned_abs();
        let word = |index: usize| self.0.get(index).copied().unwrap_or(0);
        Self(array::from_fn(|index| match offset {
            0 => word(index),
            1.. => (word(index) >> shift) | (word(index + 1) << (64 - shift)),
            _ => (word(index) << shift) | (word(index.wrapping_sub(1)) >> (64 - shift)),
        }))
    }

    /// The places that share a side with a member. They may include guards.
    #[inline]
    pub fn neighbours(self) -> Self {
        self.look(1, 0) | self.look(-1, 0) | self.look(0, 1) | self.look(0, -1)
    }
}

impl<const N: usize> FromIterator<Spot<N>> for Bits<N> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Spot<N>>>(spots: I) -> Self {
        spots.into_iter().fold(Self::EMPTY, |set, spot| set | Self::only(spot))
    }
}

macro_rules! set_operator {
    ($trait:ident::$method:ident, $assign:ident::$assign_method:ident, $on_words:expr) => {
        impl<const N: usize> $trait for Bits<N> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(array::from_fn(|index| $on_words(self.0[index], other.0[index])))
            }
        }

        impl<const N: usize> $assign for Bits<N> {
            #[inline(always)]
            fn $assign_method(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

set_operator!(BitAnd::bitand, BitAndAssign::bitand_assign, u64::bitand);
set_operator!(BitOr::bitor, BitOrAssign::bitor_assign, u64::bitor);
set_operator!(BitXor::bitxor, BitXorAssign::bitxor_assign, u64::bitxor);
set_operator!(Sub::sub, SubAssign::sub_assign, |kept: u64, removed: u64| kept & !removed);
