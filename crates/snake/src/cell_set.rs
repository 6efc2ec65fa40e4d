//! Cells by number, and sets of them.

use alloc::{boxed::Box, vec};

use grid_core::{Rng, Size};

/// A cell's place in reading order. The largest board has exactly as many cells as this has values.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct CellId(u16);

impl CellId {
    #[inline]
    pub(crate) fn new(index: usize) -> Self {
        debug_assert!(index < Size::MAX.area());
        Self(index as u16)
    }

    #[inline]
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

const WORD_BITS: usize = u64::BITS as usize;

/// One bit for each cell of a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CellSet(Box<[u64]>);

impl CellSet {
    pub(crate) fn empty(size: Size) -> Self {
        Self(vec![0; size.area().div_ceil(WORD_BITS)].into())
    }

    #[inline]
    pub(crate) fn contains(&self, cell: CellId) -> bool {
        self.0[cell.index() / WORD_BITS] & bit(cell) != 0
    }

    #[inline]
    pub(crate) fn insert(&mut self, cell: CellId) {
        self.0[cell.index() / WORD_BITS] |= bit(cell);
    }

    #[inline]
    pub(crate) fn remove(&mut self, cell: CellId) {
        self.0[cell.index() / WORD_BITS] &= !bit(cell);
    }

    /// Draws uniformly from the cells of this set that are neither in `taken` nor `also_taken`.
    ///
    /// One number picks the nth such cell in reading order, so the cost does not depend on how
    /// crowded the board is, and the result does not depend on how it came to be so.
    pub(crate) fn draw(
        &self,
        taken: &Self,
        also_taken: Option<CellId>,
        rng: &mut Rng,
    ) -> Option<CellId> {
        let (extra_word, extra_bit) =
            also_taken.map_or((0, 0), |cell| (cell.index() / WORD_BITS, bit(cell)));
        let free_words = self.0.iter().zip(&taken.0).enumerate().map(|(index, (all, taken))| {
            all & !taken & if index == extra_word { !extra_bit } else { u64::MAX }
        });
        let mut skip = rng.below(free_words.clone().map(u64::count_ones).sum());
        for (index, word) in free_words.enumerate() {
            match skip.checked_sub(word.count_ones()) {
                Some(rest) => skip = rest,
                None => return Some(CellId::new(index * WORD_BITS + nth_set_bit(word, skip))),
            }
        }
        None
    }
}

#[inline]
fn bit(cell: CellId) -> u64 {
    1 << (cell.index() % WORD_BITS)
}

fn nth_set_bit(word: u64, nth: u32) -> usize {
    (0..nth).fold(word, |word, _| word & (word - 1)).trailing_zeros() as usize
}
