//! The answers of a scan, which stay bitboards until they are read.

use core::{fmt, iter};

use grid_core::{Direction, Pos};

use super::{Bits, BySize, NARROW, Spot, WIDE, by_size};

/// Some cells of a board.
#[derive(Clone, Copy)]
pub struct CellSet(pub(super) BySize<Bits<NARROW>, Bits<WIDE>>);

impl CellSet {
    /// How many there are.
    #[inline]
    pub fn len(&self) -> usize {
        by_size!(self.0, bits => bits.count()) as usize
    }

    /// Whether there are none.
    #[inline]
    pub fn is_empty(&self) -> bool {
        by_size!(self.0, bits => bits.is_empty())
    }

    /// Whether this cell is one of them.
    pub fn contains(&self, pos: Pos) -> bool {
        self.iter().any(|member| member == pos)
    }

    /// The cells, in reading order.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Pos> + use<> {
        by_size!(map self.0, bits => bits.spots().map(Spot::pos))
    }
}

impl PartialEq for CellSet {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl Eq for CellSet {}

impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

/// Some swaps on a board.
#[derive(Clone, Copy)]
pub struct Swaps(pub(super) BySize<SwapBits<NARROW>, SwapBits<WIDE>>);

impl Swaps {
    /// How many there are.
    #[inline]
    pub fn len(&self) -> usize {
        by_size!(self.0, swaps => swaps.right.count() + swaps.down.count()) as usize
    }

    /// Whether there are none.
    #[inline]
    pub fn is_empty(&self) -> bool {
        by_size!(self.0, swaps => swaps.is_empty())
    }

    /// Each swap once, with its upper or left cell first: those along rows in reading order, and
    /// then those along columns.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (Pos, Pos)> + use<> {
        by_size!(map self.0, swaps => swaps.pairs())
    }
}

impl fmt::Debug for Swaps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

/// Swaps, each marked at its upper or left cell.
#[derive(Clone, Copy)]
pub(crate) struct SwapBits<const N: usize> {
    pub right: Bits<N>,
    pub down: Bits<N>,
}

impl<const N: usize> SwapBits<N> {
    /// Every swap of a cell of one set with a cell of the other.
    #[inline(always)]
    pub fn between(some: Bits<N>, others: Bits<N>) -> Self {
        let towards = |dx, dy| (some & others.look(dx, dy)) | (others & some.look(dx, dy));
        Self { right: towards(1, 0), down: towards(0, 1) }
    }

    #[inline]
    pub fn union(self, other: Self) -> Self {
        Self { right: self.right | other.right, down: self.down | other.down }
    }

    /// Those of these swaps that have both their cells in a set.
    #[inline(always)]
    pub fn of_cells(self, cells: Bits<N>) -> Self {
        let all = Self::between(cells, cells);
        Self { right: self.right & all.right, down: self.down & all.down }
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        (self.right | self.down).is_empty()
    }

    /// Whether these two neighbours may swap.
    #[inline]
    pub fn contains(self, a: Pos, b: Pos) -> bool {
        let marks = if a.y == b.y { self.right } else { self.down };
        marks.contains(Spot::at(a.min(b)))
    }

    #[inline]
    pub fn pairs(self) -> impl Iterator<Item = (Pos, Pos)> {
        let towards = |marks: Bits<N>, way| marks.spots().map(Spot::pos).zip(iter::repeat(way));
        let marked =
            towards(self.right, Direction::Right).chain(towards(self.down, Direction::Down));
        marked.map(|(pos, way)| (pos, pos.step(way)))
    }
}
