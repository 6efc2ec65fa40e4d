//! Cells by number, and sets of them.

use alloc::{boxed::Box, vec};
use core::iter;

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
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct CellSet(Box<[u64]>);

impl Clone for CellSet {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }

    fn clone_from(&mut self, source: &Self) {
        self.0.clone_from(&source.0);
    }
}

impl CellSet {
    pub(crate) fn empty(size: Size) -> Self {
        Self(vec![0; size.area().div_ceil(WORD_BITS)].into())
    }

    pub(crate) fn clear(&mut self) {
        self.0.fill(0);
    }

    /// Inserts every cell of the board, which has this size.
    pub(crate) fn insert_all(&mut self, size: Size) {
        self.0.fill(u64::MAX);
        let spare_bits = self.0.len() * WORD_BITS - size.area();
        self.0[self.0.len() - 1] >>= spare_bits;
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

    pub(crate) fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// In reading order.
    pub(crate) fn iter(&self) -> impl Iterator<Item = CellId> + Clone {
        self.0.iter().enumerate().flat_map(|(index, &word)| {
            let rests = iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)));
            let bits = rests.take_while(|&rest| rest != 0).map(u64::trailing_zeros);
            bits.map(move |bit| CellId::new(index * WORD_BITS + bit as usize))
        })
    }

    /// Removes every cell that is not in `other`.
    pub(crate) fn keep_only(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(word, other)| *word &= other);
    }

    /// Draws uniformly from the cells of this set that are in none of the `others`.
    pub(crate) fn draw_outside<'a>(
        &self,
        others: impl Iterator<Item = &'a Self> + Clone,
        rng: &mut Rng,
    ) -> Option<CellId> {
        let free_words =
            self.0.iter().enumerate().map(|(index, &word)| {
                others.clone().fold(word, |word, other| word & !other.0[index])
            });
        let free = free_words.clone().map(u64::count_ones).sum();
        nth_cell(free_words, rng.below(free))
    }

    /// Draws uniformly from the cells of this set that are in neither `taken` nor `also_taken`.
    /// The latter are all in this set, each once, and none of them is in `taken`.
    ///
    /// One number picks the nth such cell in reading order, so the cost does not depend on how
    /// crowded the board is, and the result does not depend on how it came to be so.
    pub(crate) fn draw(
        &self,
        taken: &Self,
        also_taken: impl Iterator<Item = CellId> + Clone,
        rng: &mut Rng,
    ) -> Option<CellId> {
        let free_words = self.0.iter().zip(&taken.0).map(|(all, taken)| all & !taken);
        let free: u32 = free_words.clone().map(u64::count_ones).sum();
        let nth = rng.below(free - also_taken.clone().count() as u32);
        // Each of `also_taken` up to the chosen cell moves the choice on by one.
        let mut passed = 0;
        loop {
            let cell = nth_cell(free_words.clone(), nth + passed)?;
            let to_pass = also_taken.clone().filter(|&other| other <= cell).count() as u32;
            if to_pass == passed {
                return Some(cell);
            }
            passed = to_pass;
        }
    }
}

fn nth_cell(words: impl Iterator<Item = u64>, mut skip: u32) -> Option<CellId> {
    for (index, word) in words.enumerate() {
        match skip.checked_sub(word.count_ones()) {
            Some(rest) => skip = rest,
            None => return Some(CellId::new(index * WORD_BITS + nth_set_bit(word, skip))),
        }
    }
    None
}

#[inline]
fn bit(cell: CellId) -> u64 {
    1 << (cell.index() % WORD_BITS)
}

fn nth_set_bit(word: u64, nth: u32) -> usize {
    (0..nth).fold(word, |word, _| word & (word - 1)).trailing_zeros() as usize
}
