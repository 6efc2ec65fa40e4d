//! All the rows, or all the columns, of a board as bitboards.
//!
//! Lines, and the places along them, count from 1: line 0 and bit 0 are the margin, as are the
//! line and the bit after the last. That is why a side is at most 62 cells in a 64-bit word.

const WORD: usize = u64::BITS as usize;
/// One level for the empty range, and one for each power of two up to 32.
const LEVELS: usize = 7;

/// Parallel lines, with a bit set for each tile.
#[derive(Clone)]
pub(crate) struct Lines {
    /// `unions[k][i]` is the union of the `2^k / 2` lines from `i` on, so level 1 holds the lines
    /// themselves. Any range of lines is two overlapping entries of one level.
    unions: [[u64; WORD]; LEVELS],
    count: u8,
}

impl Lines {
    pub(crate) fn empty(count: u8) -> Self {
        Self { unions: [[0; WORD]; LEVELS], count }
    }

    #[inline]
    pub(crate) fn count(&self) -> u8 {
        self.count
    }

    #[inline]
    pub(crate) fn line(&self, line: u8) -> u64 {
        self.unions[1][usize::from(line) % WORD]
    }

    /// Adds or removes a tile. [`between`](Self::between) is stale until a
    /// [`refresh`](Self::refresh).
    #[inline]
    pub(crate) fn toggle(&mut self, line: u8, place: u8) {
        self.unions[1][usize::from(line) % WORD] ^= 1 << place;
    }

    pub(crate) fn refresh(&mut self) {
        let end = usize::from(self.count) + 1;
        let (mut level, mut half) = (1, 1);
        while 2 * half < end {
            let (done, rest) = self.unions.split_at_mut(level + 1);
            let halves = done[level].iter().zip(&done[level][half..end]);
            for (union, (first, second)) in rest[0].iter_mut().zip(halves) {
                *union = first | second;
            }
            (level, half) = (level + 1, 2 * half);
        }
    }

    /// The places that hold a tile on any line strictly between `a` and `b`.
    #[inline]
    pub(crate) fn between(&self, a: u8, b: u8) -> u64 {
        let (low, high) = (usize::from(a.min(b)), usize::from(a.max(b)));
        let (level, span) = COVER[(high - low) % WORD];
        let unions = &self.unions[usize::from(level)];
        unions[(low + 1) % WORD] | unions[(high - usize::from(span)) % WORD]
    }

    /// The places that can be walked to from `place` along `line`, itself included. With no tile
    /// in the way they run to the end of the word.
    #[inline]
    pub(crate) fn reach(&self, line: u8, place: u8) -> u64 {
        let tiles = self.line(line);
        let (before, after) = (tiles & ((1 << place) - 1), tiles & (!1 << place));
        let first = 1 << ((before << 1) | 1).ilog2();
        let blocker = after & after.wrapping_neg();
        blocker.wrapping_sub(first)
    }
}

/// For each distance between two lines, the level whose entries cover the lines between them,
/// and how many lines such an entry spans.
const COVER: [(u8, u8); WORD] = {
    let mut cover = [(0, 0); WORD];
    let mut distance = 2;
    while distance < WORD {
        let power = (distance - 1).ilog2() as u8;
        cover[distance] = (power + 1, 1 << power);
        distance += 1;
    }
    cover
};

/// The bits from `first` to `last`, both included; none if `last` is just before `first`.
#[inline]
pub(crate) fn span(first: u8, last: u8) -> u64 {
    (2_u64 << last).wrapping_sub(1 << first)
}

/// The places of the set bits, lowest first.
#[inline]
pub(crate) fn places(mut bits: u64) -> impl Iterator<Item = u8> {
    core::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as u8)?;
        bits &= bits - 1;
        Some(place)
    })
}
