//! Finding the swaps of a narrow board with vector instructions, two kinds at a time.
//!
//! A vector holds their bitboards side by side, so the work is written as if for one kind.

use core::array;

use grid_core::simd::fearless_simd::{prelude::*, u64x2, u64x4};

use super::{Bits, NARROW, Spot, SwapBits};
use crate::kind::MAX_KINDS;

/// The even rows and the odd rows of one kind, and then of the next.
type Kinds<S> = u64x4<S>;

const ROW: u64 = Spot::<NARROW>::STRIDE as u64;

/// As `KindBoards::swaps`.
#[inline(always)]
pub(super) fn swaps<S: Simd, const N: usize>(
    simd: S,
    kinds: &[Bits<N>; MAX_KINDS],
    kindless: Bits<N>,
) -> SwapBits<N> {
    debug_assert_eq!(N, NARROW);
    let (ab, cd) = (two_kinds(simd, kinds, 0), two_kinds(simd, kinds, 2));
    let (ef, gh) = (two_kinds(simd, kinds, 4), two_kinds(simd, kinds, 6));
    let kindless = u64x2::from_fn(simd, |index| kindless.0[index]);
    let any = Kinds::block_splat(of_either_kind(ab | cd | ef | gh) | kindless);

    let (mut right, mut down) = (Kinds::splat(simd, 0), Kinds::splat(simd, 0));
    for tiles in [ab, cd, ef, gh] {
        // Few games have all eight kinds.
        if tiles.simd_ne(0).any_true() {
            let from = arrivals(tiles, any & !tiles);
            // A swap is marked at its upper or left cell.
            right |= from.right | from.left >> 1;
            down |= from.below | look_down(from.above);
        }
    }
    SwapBits { right: bits(of_either_kind(right)), down: bits(of_either_kind(down)) }
}

/// The cells where a tile would be in a chain, if it came from the next cell on that side.
struct Arrivals<S: Simd> {
    left: Kinds<S>,
    right: Kinds<S>,
    above: Kinds<S>,
    below: Kinds<S>,
}

/// Where one of `tiles` makes a chain by taking the place of one of `others`.
#[inline(always)]
fn arrivals<S: Simd>(tiles: Kinds<S>, others: Kinds<S>) -> Arrivals<S> {
    // The places that have a tile of the kind on each side, and those that have two.
    let (left, right, above, below) = (tiles << 1, tiles >> 1, look_up(tiles), look_down(tiles));
    let (two_left, two_right) = (left & tiles << 2, right & tiles >> 2);
    let (two_above, two_below) = (above & tiles << ROW as u32, below & tiles >> ROW as u32);

    let in_row = two_left | two_right | left & right;
    let in_column = two_above | two_below | above & below;
    // The chain lies across the tile's way, or straight ahead.
    Arrivals {
        left: others & left & (in_column | two_right),
        right: others & right & (in_column | two_left),
        above: others & above & (in_row | two_below),
        below: others & below & (in_row | two_above),
    }
}

/// As `Bits::look(0, -1)`.
#[inline(always)]
fn look_up<S: Simd>(cells: Kinds<S>) -> Kinds<S> {
    other_rows(cells) << Kinds::block_splat(u64x2::load_array(cells.simd, [ROW, 0]))
}

/// As `Bits::look(0, 1)`.
#[inline(always)]
fn look_down<S: Simd>(cells: Kinds<S>) -> Kinds<S> {
    other_rows(cells) >> Kinds::block_splat(u64x2::load_array(cells.simd, [0, ROW]))
}

/// The even and the odd rows of each kind change places.
#[inline(always)]
fn other_rows<S: Simd>(cells: Kinds<S>) -> Kinds<S> {
    cells.slide_within_blocks::<1>(cells)
}

#[inline(always)]
fn two_kinds<S: Simd, const N: usize>(simd: S, kinds: &[Bits<N>], first: usize) -> Kinds<S> {
    Kinds::from_fn(simd, |index| kinds[first + index / NARROW].0[index % NARROW])
}

#[inline(always)]
fn of_either_kind<S: Simd>(cells: Kinds<S>) -> u64x2<S> {
    let (first, second) = cells.split();
    first | second
}

#[inline(always)]
fn bits<S: Simd, const N: usize>(cells: u64x2<S>) -> Bits<N> {
    let words = cells.to_array();
    Bits(array::from_fn(|index| words[index % NARROW]))
}
