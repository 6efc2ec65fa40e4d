//! A list of pairs that is written a vector at a time.

use core::ops::ControlFlow;

use grid_core::simd::fearless_simd::{mask8x16, mask8x32, prelude::*, u8x16, u8x32};

use super::small_board::{Cell, pos_of};
use crate::{Pair, lines::places};

const ROOM: usize = 256;
/// The pairs in one test, and those that share a word of `passed`.
const BATCH: usize = 32;
const WORD: usize = 64;

pub(in crate::board) struct PairList {
    firsts: [Cell; ROOM],
    seconds: [Cell; ROOM],
    len: usize,
    /// A bit for each pair that has passed its test.
    passed: [u64; ROOM / WORD],
}

impl PairList {
    pub const EMPTY: Self = Self { firsts: [0; _], seconds: [0; _], len: 0, passed: [0; _] };

    /// Shows the pairs that have passed to `visit`, until it has seen enough.
    #[inline]
    pub fn visit_passed<B>(&self, mut visit: impl FnMut(Pair) -> ControlFlow<B>) -> ControlFlow<B> {
        for word in 0..self.len.div_ceil(WORD) {
            for place in places(self.passed[word]) {
                let index = word * WORD + usize::from(place);
                visit((pos_of(self.firsts[index]), pos_of(self.seconds[index])))?;
            }
        }
        ControlFlow::Continue(())
    }

    /// Adds a pair, or gives `None` if there is no room.
    #[inline(always)]
    pub(super) fn push(&mut self, first: Cell, second: Cell) -> Option<()> {
        let index = self.len;
        *self.firsts.get_mut(index)? = first;
        *self.seconds.get_mut(index)? = second;
        self.len = index + 1;
        Some(())
    }

    /// Adds the chosen ones of 16 pairs, or gives `None` if there may be no room.
    #[inline(always)]
    pub(super) fn push_chosen<S: Simd>(
        &mut self,
        firsts: u8x16<S>,
        seconds: u8x16<S>,
        chosen: mask8x16<S>,
    ) -> Option<()> {
        let start = self.len;
        firsts.compress(chosen).store_array(self.firsts.get_mut(start..)?.first_chunk_mut()?);
        seconds.compress(chosen).store_array(self.seconds.get_mut(start..)?.first_chunk_mut()?);
        self.len = start + chosen.to_bitmask().count_ones() as usize;
        Some(())
    }

    /// Marks the pairs that pass a test, which is given 32 at a time.
    #[inline(always)]
    pub(super) fn test<S: Simd>(
        &mut self,
        simd: S,
        test: impl Fn(u8x32<S>, u8x32<S>) -> mask8x32<S>,
    ) {
        for batch in 0..self.len.div_ceil(BATCH) {
            let firsts = u8x32::load_array_ref(simd, &self.firsts.as_chunks::<BATCH>().0[batch]);
            let seconds = u8x32::load_array_ref(simd, &self.seconds.as_chunks::<BATCH>().0[batch]);
            let start = batch * BATCH;
            let in_list = (1_u64 << BATCH.min(self.len - start)) - 1;
            let passed = test(firsts, seconds).to_bitmask() & in_list;
            self.passed[start / WORD] |= passed << (start % WORD);
        }
    }
}
