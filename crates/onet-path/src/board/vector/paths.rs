//! The test of [`Occupancy::joins`], for 32 pairs of cells at once.
//!
//! One instruction looks up 32 bytes in a table of 16. A line has 16 bits, so it is kept as two
//! bytes, in two vectors.

use core::ops::{BitAnd, BitOr, Not};

use grid_core::simd::fearless_simd::{mask8x32, prelude::*, u8x16, u8x32, u16x16};

use super::small_board::{SIDE, narrowed};
use crate::occupancy::{Axis, Occupancy};

pub(super) struct Paths<S: Simd> {
    rows: Lines<S>,
    columns: Lines<S>,
}

impl<S: Simd> Paths<S> {
    #[inline(always)]
    pub fn of(simd: S, occupancy: &Occupancy) -> Self {
        Self {
            rows: Lines::of(simd, occupancy, Axis::Rows),
            columns: Lines::of(simd, occupancy, Axis::Columns),
        }
    }

    /// Whether a path joins each cell of `a` to the cell of `b` in the same place.
    #[inline(always)]
    pub fn join(&self, a: u8x32<S>, b: u8x32<S>) -> mask8x32<S> {
        let (ys, xs) = ([a >> 4, b >> 4], [a & 15, b & 15]);
        self.rows.have_lane(ys, xs) | self.columns.have_lane(xs, ys)
    }
}

/// As [`crate::lines::Lines`]. Entry `i` of a table is the union of 1, 3 or 7 lines from `i` on.
struct Lines<S: Simd> {
    ones: Table<S>,
    threes: Table<S>,
    sevens: Table<S>,
    /// The places along a line that are on the board.
    places: Words<S>,
    margin: mask8x32<S>,
}

impl<S: Simd> Lines<S> {
    #[inline(always)]
    fn of(simd: S, occupancy: &Occupancy, axis: Axis) -> Self {
        let ones = Table::of(narrowed(simd, |line| occupancy.lines(axis).line(line)));
        let threes = Table(ones.0 | ones.skip::<1>() | ones.skip::<2>());
        let sevens = Table(threes.0 | ones.skip::<3>() | threes.skip::<4>());
        Self {
            ones,
            threes,
            sevens,
            places: Words::splat(simd, u16::MAX >> (SIDE as u8 - occupancy.line_length(axis))),
            margin: mask8x32::splat(simd, occupancy.has_margin()),
        }
    }

    /// As [`Occupancy::lanes`], for the two ends that lie on these lines and at these places.
    #[inline(always)]
    fn have_lane(&self, [line_a, line_b]: [u8x32<S>; 2], [a, b]: [u8x32<S>; 2]) -> mask8x32<S> {
        let below = Table::of(u16x16::from_fn(a.simd, |place| (1 << place) - 1));
        let above = Table::of(u16x16::from_fn(a.simd, |place| !1 << place));
        let (tiles_a, tiles_b) = (self.ones.get(line_a), self.ones.get(line_b));
        let before = tiles_a & below.get(a) | tiles_b & below.get(b);
        let after = tiles_a & above.get(a) | tiles_b & above.get(b);
        let blocked = before | self.between(line_a.min(line_b), line_a.max(line_b));
        let clear = after.below_lowest_bit() & !blocked & self.places;
        // The margin has no bits here. It is clear, so it is a lane if both ends can reach it.
        clear.exceeds(before) | self.margin & (before.is_zero() | after.is_zero())
    }

    /// The places that hold a tile on any line strictly between `low` and `high`. Those are at most
    /// 14 lines, so two runs of the longest length that fits cover them, one from each end.
    #[inline(always)]
    fn between(&self, low: u8x32<S>, high: u8x32<S>) -> Words<S> {
        let mut union = Words::splat(low.simd, 0);
        for (length, runs) in [(1, self.ones), (3, self.threes), (7, self.sevens)] {
            let fits = (high - low).cast_signed().simd_gt(length as i8);
            union = union | (runs.get(low + 1) | runs.get(high - length)).only_where(fits);
        }
        union
    }
}

/// 16 words to look up. Each half of a vector has its own copy.
#[derive(Clone, Copy)]
struct Table<S: Simd>(Words<S>);

impl<S: Simd> Table<S> {
    #[inline(always)]
    fn of(entries: u16x16<S>) -> Self {
        let (first, second) = entries.to_bytes().split();
        let (low, high): (u8x16<S>, u8x16<S>) = first.deinterleave(second);
        Self(Words { low: u8x32::block_splat(low), high: u8x32::block_splat(high) })
    }

    /// The entries from `N` on, and then zeros.
    #[inline(always)]
    fn skip<const N: usize>(self) -> Words<S> {
        let Words { low, high } = self.0;
        Words { low: low.slide_within_blocks::<N>(0), high: high.slide_within_blocks::<N>(0) }
    }

    /// An index past the table gives a word that means nothing.
    #[inline(always)]
    fn get(self, indices: u8x32<S>) -> Words<S> {
        Words {
            low: self.0.low.swizzle_dyn_within_blocks(indices),
            high: self.0.high.swizzle_dyn_within_blocks(indices),
        }
    }
}

/// 32 words of 16 bits, as their low bytes and their high bytes.
#[derive(Clone, Copy)]
struct Words<S: Simd> {
    low: u8x32<S>,
    high: u8x32<S>,
}

impl<S: Simd> Words<S> {
    #[inline(always)]
    fn splat(simd: S, word: u16) -> Self {
        let [low, high] = word.to_le_bytes();
        Self { low: u8x32::splat(simd, low), high: u8x32::splat(simd, high) }
    }

    #[inline(always)]
    fn is_zero(self) -> mask8x32<S> {
        (self.low | self.high).simd_eq(0)
    }

    #[inline(always)]
    fn exceeds(self, other: Self) -> mask8x32<S> {
        self.high.simd_gt(other.high) | self.high.simd_eq(other.high) & self.low.simd_gt(other.low)
    }

    /// The words where the mask is set, and 0 elsewhere.
    #[inline(always)]
    fn only_where(self, mask: mask8x32<S>) -> Self {
        let bits: u8x32<S> = mask.to_vector().bitcast();
        self & Self { low: bits, high: bits }
    }

    /// `(word - 1) & !word`, in which the high byte changes only if the low one is 0.
    #[inline(always)]
    fn below_lowest_bit(self) -> Self {
        let borrow: u8x32<S> = self.low.simd_eq(0).to_vector().bitcast();
        Self { low: self.low - 1, high: self.high + borrow } & !self
    }
}

impl<S: Simd> BitAnd for Words<S> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self { low: self.low & other.low, high: self.high & other.high }
    }
}

impl<S: Simd> BitOr for Words<S> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self { low: self.low | other.low, high: self.high | other.high }
    }
}

impl<S: Simd> Not for Words<S> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self { low: !self.low, high: !self.high }
    }
}
