//! A set of cells, one bit each.
//!
//! Rows are dealt out to the words in turn: of two words, one has the even rows and one the odd.
//! Moving a whole set by a cell is then one plain shift of each word, with no carry between words.
//! After each row comes a guard bit that is never a cell, so that no run goes on into another row.

use core::{
    array, iter,
    ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Sub, SubAssign},
};

use grid_core::{Pos, Rng, Size};

use super::{PerSpot, Spot};

/// The words of a board up to 10×10.
pub(crate) const NARROW: usize = 2;
/// The words of a board up to 16×16.
pub(crate) const WIDE: usize = 6;

/// Whether [`NARROW`] words hold a board of this size.
pub(crate) fn fits_narrow(size: Size) -> bool {
    size.width <= 10 && size.height <= 10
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
pub(crate) struct Bits<const N: usize>(pub(super) [u64; N]);

impl<const N: usize> Bits<N> {
    pub const EMPTY: Self = Self([0; N]);
    /// The set of each cell alone, which is quicker to look up than to work out.
    const SINGLES: &PerSpot<N, Self> = &{
        let mut singles = PerSpot::filled(Self::EMPTY);
        let mut index = 0;
        while index < N * 64 {
            let (word, bit) = Spot::<N>(index).word_and_bit();
            singles.0[index / 64][index % 64].0[word] = 1_u64.unbounded_shl(bit as u32);
            index += 1;
        }
        singles
    };

    #[inline]
    pub fn only(spot: Spot<N>) -> Self {
        Self::SINGLES[spot]
    }

    /// The cells of a board that lie between two corners, which may be off it.
    pub fn rectangle(size: Size, top_left: Pos, bottom_right: Pos) -> Self {
        let columns = top_left.x.max(0)..=bottom_right.x.min(size.width as i16 - 1);
        let rows = top_left.y.max(0)..=bottom_right.y.min(size.height as i16 - 1);
        rows.flat_map(|y| columns.clone().map(move |x| Spot::at(Pos::new(x, y)))).collect()
    }

    #[inline]
    pub fn contains(&self, spot: Spot<N>) -> bool {
        !(*self & Self::only(spot)).is_empty()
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
        // An empty word points past the board, so it never comes first.
        let firsts = (0..N).map(|word| Spot::of_bit(word, self.0[word].trailing_zeros()));
        firsts.min().filter(|_| !self.is_empty())
    }

    /// The last cell in reading order.
    #[inline]
    pub fn last(self) -> Option<Spot<N>> {
        (0..N).filter_map(|word| Some(Spot::of_bit(word, self.0[word].checked_ilog2()?))).max()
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

    /// The places from which a member lies `dx` to the right and `dy` below.
    /// They may include guards, so intersect them with real cells.
    #[inline(always)]
    pub fn look(self, dx: isize, dy: isize) -> Self {
        let mut seen = Self::EMPTY;
        for word in 0..N {
            let (row, words) = (word as isize + dy, N as isize);
            let source = self.0[row.rem_euclid(words) as usize];
            let offset = row.div_euclid(words) * Spot::<N>::STRIDE as isize + dx;
            seen.0[word] = if offset >= 0 { source >> offset } else { source << -offset };
        }
        seen
    }

    /// The places that have a member anywhere above them. They may lie below the board.
    #[inline]
    pub fn all_below(self) -> Self {
        let (mut below, mut row) = (Self::EMPTY, self);
        while !row.is_empty() {
            row = row.look(0, -1) - below;
            below |= row;
        }
        below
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
