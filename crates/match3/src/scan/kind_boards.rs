//! A bitboard for each kind, and the two questions that are asked of them all the time.

use core::ops::{Index, IndexMut};

use grid_core::vectorized;

use super::{Bits, Links, NARROW, SwapBits};
use crate::{Axis, Kind, kind::MAX_KINDS};

/// The cells of each kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct KindBoards<const N: usize>([Bits<N>; MAX_KINDS]);

impl<const N: usize> KindBoards<N> {
    pub const EMPTY: Self = Self([Bits::EMPTY; MAX_KINDS]);

    /// The cells that have a kind.
    #[inline(always)]
    pub fn any(&self) -> Bits<N> {
        self.0.into_iter().fold(Bits::EMPTY, |all, kind| all | kind)
    }

    /// The chains on the board.
    #[inline(always)]
    pub fn links(&self) -> Links<N> {
        let digits = self.digits();
        Links::of_pairs(digits.alike(1, 0), digits.alike(0, 1))
    }

    /// The swaps of two tiles that differ, and put one of them in a chain. `kindless` are the
    /// tiles that are on none of these boards, such as bombs.
    #[inline(always)]
    pub fn swaps(&self, kindless: Bits<N>) -> SwapBits<N> {
        if N != NARROW {
            return self.portable_swaps(kindless);
        }
        vectorized!(simd => super::vector::swaps(simd, &self.0, kindless), else self.portable_swaps(kindless))
    }

    #[inline(never)] // Or a caller that takes the vectors would pay for this one's stack frame.
    fn portable_swaps(&self, kindless: Bits<N>) -> SwapBits<N> {
        let digits = self.digits();
        let (right, down) = (digits.chaining_swaps(Axis::Row), digits.chaining_swaps(Axis::Column));
        SwapBits { right, down }.of_cells(digits.any | kindless)
    }

    /// The places where a tile of this kind would be in a chain.
    pub fn completing(&self, kind: Kind) -> Bits<N> {
        let line = |dx, dy| {
            let at = |steps: isize| self[kind].look(dx * steps, dy * steps);
            (at(-2) & at(-1)) | (at(-1) & at(1)) | (at(1) & at(2))
        };
        line(1, 0) | line(0, 1)
    }

    #[inline(always)]
    fn digits(&self) -> Digits<N> {
        let [_, b, c, d, e, f, g, h] = self.0;
        Digits { any: self.any(), digits: [b | d | f | h, c | d | g | h, e | f | g | h] }
    }
}

impl<const N: usize> Index<Kind> for KindBoards<N> {
    type Output = Bits<N>;

    #[inline]
    fn index(&self, kind: Kind) -> &Bits<N> {
        &self.0[kind.index()]
    }
}

impl<const N: usize> IndexMut<Kind> for KindBoards<N> {
    #[inline]
    fn index_mut(&mut self, kind: Kind) -> &mut Bits<N> {
        &mut self.0[kind.index()]
    }
}

/// Each cell's kind as three binary digits. A chain needs tiles to be alike, whatever their kind,
/// and comparing three digits is less work than comparing eight kinds.
struct Digits<const N: usize> {
    any: Bits<N>,
    digits: [Bits<N>; 3],
}

impl<const N: usize> Digits<N> {
    /// The tiles that have one of their own kind `dx` to the right and `dy` below.
    #[inline(always)]
    fn alike(&self, dx: isize, dy: isize) -> Bits<N> {
        let [ones, twos, fours] = self.digits;
        let differs = |digit: Bits<N>| digit ^ digit.look(dx, dy);
        (self.any & self.any.look(dx, dy)) - (differs(ones) | differs(twos) | differs(fours))
    }

    /// The cells `p` whose swap with the next along `axis`, `q`, makes a chain. Along a row:
    ///
    /// ```text
    ///       a g
    ///       b h         p's tile lands in a chain with  g h,  h i,  i j  or  k l
    ///   e f p q k l     q's tile lands in a chain with  a b,  b c,  c d  or  e f
    ///       c i
    ///       d j
    /// ```
    #[inline(always)]
    fn chaining_swaps(&self, axis: Axis) -> Bits<N> {
        let turned = |along, across| match axis {
            Axis::Row => (along, across),
            Axis::Column => (across, along),
        };
        let alike = |along, across| {
            let (dx, dy) = turned(along, across);
            self.alike(dx, dy)
        };
        let look = |cells: Bits<N>, along, across| {
            let (dx, dy) = turned(along, across);
            cells.look(dx, dy)
        };
        let (pair, split_pair, pair_across) = (alike(1, 0), alike(2, 0), alike(0, 1));
        // Both axes use the same two diagonals, which the compiler then works out only once.
        let (falling, rising) = (self.alike(1, 1), self.alike(1, -1));
        let p_h = if axis == Axis::Row { rising } else { rising.look(-1, 1) };
        let q_c = rising.look(0, 1);
        let (p_i, q_b) = (falling, look(falling, 0, -1));

        let p_lands = (p_h & (p_i | look(pair_across, 1, -2)))
            | (p_i & look(pair_across, 1, 1))
            | (split_pair & look(pair, 2, 0));
        let q_lands = (q_b & (q_c | look(pair_across, 0, -2)))
            | (q_c & look(pair_across, 0, 1))
            | (look(split_pair, -1, 0) & look(pair, -2, 0));
        (p_lands | q_lands) - pair
    }
}

#[cfg(test)]
mod tests {
    use grid_core::Pos;

    use super::*;
    use crate::scan::Spot;

    #[test]
    fn a_place_is_completing_just_when_a_tile_put_there_is_in_a_chain() {
        let (kind, centre) = (Kind::from_index(0), Spot::<NARROW>::at(Pos::new(2, 2)));
        let arms = [(0, 2), (1, 2), (3, 2), (4, 2), (2, 0), (2, 1), (2, 3), (2, 4)];
        for filled in 0..=u8::MAX {
            let mut boards = KindBoards::EMPTY;
            for (_, arm) in (0..).zip(arms).filter(|(bit, _)| filled & (1 << bit) != 0) {
                boards[kind].insert(Spot::at(arm.into()));
            }
            let completes = boards.completing(kind).contains(centre);
            boards[kind].insert(centre);
            assert_eq!(completes, boards.links().cells().contains(centre), "{filled:08b}");
        }
    }
}
