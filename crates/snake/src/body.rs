//! The cells that the snake lies on.

use alloc::{boxed::Box, vec};
use core::fmt;

use grid_core::Size;

use crate::cell_set::{CellId, CellSet};

/// A ring of cells with a set beside it, so that no operation depends on the length.
///
/// A `VecDeque` would do, but its clone forgets the spare room and would allocate as it grows.
#[derive(Default)]
pub(crate) struct Body {
    /// Its length is a power of two, so that a mask wraps an index round.
    ring: Box<[CellId]>,
    head_slot: usize,
    len: usize,
    covered: CellSet,
}

impl Clone for Body {
    fn clone(&self) -> Self {
        Self { ring: self.ring.clone(), covered: self.covered.clone(), ..*self }
    }

    fn clone_from(&mut self, source: &Self) {
        self.ring.clone_from(&source.ring);
        self.covered.clone_from(&source.covered);
        (self.head_slot, self.len) = (source.head_slot, source.len);
    }
}

/// The slots of the ring that the body has left mean nothing, so they are not shown.
impl fmt::Debug for Body {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

impl Body {
    /// A body with no cells, and room for a whole board.
    pub(crate) fn empty(size: Size) -> Self {
        let ring = vec![CellId::default(); size.area().next_power_of_two()].into();
        Self { ring, head_slot: 0, len: 0, covered: CellSet::empty(size) }
    }

    /// Adds `cells` behind the tail, in their order.
    pub(crate) fn extend(&mut self, cells: impl Iterator<Item = CellId>) {
        for cell in cells {
            self.ring[self.wrapped(self.head_slot + self.len)] = cell;
            self.covered.insert(cell);
            self.len += 1;
        }
    }

    pub(crate) fn clear(&mut self) {
        while self.len > 0 {
            self.pop_tail();
        }
    }

    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub(crate) fn head(&self) -> CellId {
        self.ring[self.head_slot]
    }

    #[inline]
    pub(crate) fn tail(&self) -> CellId {
        self.segment(self.len - 1)
    }

    /// From head to tail.
    pub(crate) fn iter(
        &self,
    ) -> impl DoubleEndedIterator<Item = CellId> + ExactSizeIterator + Clone {
        (0..self.len).map(|behind_head| self.segment(behind_head))
    }

    #[inline]
    pub(crate) fn covered(&self) -> &CellSet {
        &self.covered
    }

    #[inline]
    pub(crate) fn push_head(&mut self, cell: CellId) {
        self.head_slot = self.wrapped(self.head_slot.wrapping_sub(1));
        self.ring[self.head_slot] = cell;
        self.covered.insert(cell);
        self.len += 1;
    }

    #[inline]
    pub(crate) fn pop_tail(&mut self) -> CellId {
        let tail = self.tail();
        self.covered.remove(tail);
        self.len -= 1;
        tail
    }

    #[inline]
    fn segment(&self, behind_head: usize) -> CellId {
        self.ring[self.wrapped(self.head_slot + behind_head)]
    }

    #[inline]
    fn wrapped(&self, slot: usize) -> usize {
        slot & (self.ring.len() - 1)
    }
}
