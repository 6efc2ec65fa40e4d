//! The equal tiles that may be a pair. Each function gives `None` if the board is not a usual one.

use grid_core::simd::fearless_simd::{prelude::*, u8x16, u32x4, u32x16, u64x4};

use super::{
    PairList,
    small_board::{Cell, SIDE, SmallBoard},
};
use crate::lines::places;

/// Four tiles each of this many kinds fill the largest board.
const MOST_KINDS: usize = 64;
const MOST_TILES: usize = 128;
/// The tiles whose cells fill a vector.
const GROUP: usize = 16;

/// The last cell comes before no other, so as an earlier tile it can stand for none.
const NO_TILE: Cell = Cell::MAX;

/// Four cells: that of a tile in the lowest byte, and then those of the three before it of its kind.
type Trail = u32;
const NO_TRAIL: Trail = Trail::from_le_bytes([NO_TILE; 4]);

/// Lists the equal neighbours of which at least one is walled in, a row at a time.
#[inline(always)]
pub(super) fn list_walled_in<S: Simd>(
    board: &SmallBoard<'_, S>,
    list: &mut PairList,
) -> Option<()> {
    let walled_in = board.walled_in;
    if walled_in.simd_eq(0).all_true() {
        return Some(());
    }
    let sideways = (walled_in | walled_in >> 1).to_array();
    let downwards = (walled_in | walled_in.shift_elements_left::<1>(0)).to_array();
    for (y, (sideways, downwards)) in (0..board.height - 1).zip(sideways.into_iter().zip(downwards))
    {
        let (here, below) = (board.kinds_in_row(y), board.kinds_in_row(y + 1));
        let as_right =
            here.simd_eq(here.shift_elements_left::<1>(0)).to_bitmask() & u64::from(sideways);
        let as_below = here.simd_eq(below).to_bitmask() & u64::from(downwards);
        for bit in places(as_right | as_below << SIDE).map(usize::from) {
            let (first, step) = (y * SIDE + bit % SIDE, if bit < SIDE { 1 } else { SIDE });
            list.push(first as Cell, (first + step) as Cell)?;
        }
    }
    Some(())
}

/// Lists each tile that is not walled in with the one of its kind before it, then each with the one
/// before that, and then with the third.
#[inline(always)]
pub(super) fn list_exposed<S: Simd>(board: &SmallBoard<'_, S>, list: &mut PairList) -> Option<()> {
    let simd = board.exposed.simd;
    let mut trails = [NO_TRAIL; MOST_TILES];
    let count = write_trails(board, &mut trails)?;
    let groups = &mut trails.as_chunks_mut::<GROUP>().0[..count.div_ceil(GROUP)];
    for group in groups.iter_mut() {
        sorted_by_place(u32x16::load_array_ref(simd, group)).store_array(group);
    }
    for back in 1..4 {
        for group in groups.iter() {
            let (own, earlier) = (cells_at(simd, group, 0), cells_at(simd, group, back));
            list.push_chosen(earlier, own, earlier.simd_ne(NO_TILE))?;
        }
    }
    Some(())
}

/// Writes the trail of each tile that is not walled in, in reading order, and counts them.
#[inline(always)]
fn write_trails<S: Simd>(board: &SmallBoard<'_, S>, trails: &mut [Trail]) -> Option<usize> {
    let mut latest = [NO_TRAIL; 1 + MOST_KINDS];
    let (mut count, mut dropped) = (0_usize, NO_TRAIL);
    let words = board.exposed.bitcast::<u64x4<S>>().to_array();
    for (start, tiles) in [0, 64, 128, 192].into_iter().zip(words) {
        for cell in places(tiles).map(|place| start + place) {
            let trail = latest.get_mut(usize::from(board.kind(cell)))?;
            dropped &= *trail;
            *trail = *trail << 8 | Trail::from(cell);
            *trails.get_mut(count)? = *trail;
            count += 1;
        }
    }
    // The fifth tile of a kind pushes a cell out of the top of its trail.
    (dropped.to_be_bytes()[0] == NO_TILE).then_some(count)
}

/// The lowest byte of each trail, then the second of each, and so on.
#[inline(always)]
fn sorted_by_place<S: Simd>(trails: u32x16<S>) -> u32x16<S> {
    let mut halves = trails.to_bytes().split();
    // Each turn puts the even bytes before the odd ones.
    for _ in 0..2 {
        halves = halves.0.deinterleave(halves.1);
    }
    halves.0.combine(halves.1).bitcast()
}

/// The cells at one place of a group's trails, once they are [`sorted_by_place`].
#[inline(always)]
fn cells_at<S: Simd>(simd: S, group: &[u32; GROUP], place: usize) -> u8x16<S> {
    u32x4::load_array_ref(simd, &group.as_chunks::<4>().0[place]).to_bytes()
}
