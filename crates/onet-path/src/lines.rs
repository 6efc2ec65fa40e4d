//! All the rows, or all the columns, of a board as bitboards.
//!
//! Lines, and the places along them, count from 1: line 0 and bit 0 are the margin, as are the
//! line and the bit after the last. That is why a side is at most 62 cells in a 64-bit word.

const WORD: usize = u64::BITS as usize;
/// A level for each power of two up to 32, and two of zeros, which round the table up to a power
/// of two. `% ENTRIES` is then a mask that spares a bounds check.
const ENTRIES: usize = 8 * WORD;

/// Parallel lines, with a bit set for each tile.
#[derive(Clone)]
pub(crate) struct Lines {
    /// Entry `i` of level `k` is the union of the `2^k` lines from `i` on, so level 0 holds the
    /// lines themselves. Any range of lines is two overlapping entries of one level.
    unions: [u64; ENTRIES],
    count: u8,
}

impl Lines {
    pub(crate) fn empty(count: u8) -> Self {
        Self { unions: [0; ENTRIES], count }
    }

    #[inline]
    pub(crate) fn count(&self) -> u8 {
        self.count
    }

    #[inline]
    pub(crate) fn line(&self, line: u8) -> u64 {
        self.unions[usize::from(line)]
    }

    /// Adds or removes a tile. [`between`](Self::between) is stale until a
    /// [`refresh`](Self::refresh).
    #[inline]
    pub(crate) fn toggle(&mut self, line: u8, place: u8) {
        self.unions[usize::from(line)] ^= 1 << place;
    }

    pub(crate) fn refresh(&mut self) {
        let end = usize::from(self.count) + 1;
        for level in 1..=end.ilog2() as usize {
            let (done, rest) = self.unions.split_at_mut(level * WORD);
            let halves = &done[(level - 1) * WORD..][..end];
            let second_halves = &halves[1 << (level - 1)..];
            for ((union, first), second) in rest.iter_mut().zip(halves).zip(second_halves) {
                *union = first | second;
            }
        }
    }

    /// The places that hold a tile on any line strictly between `a` and `b`.
    #[inline]
    pub(crate) fn between(&self, a: u8, b: u8) -> u64 {
        let [first, last] = COVER[(usize::from(a) * WORD + usize::from(b)) % COVER.len()];
        self.unions[usize::from(first) % ENTRIES] | self.unions[usize::from(last) % ENTRIES]
    }
}

/// For any two lines, the two entries that cover the lines between them.
static COVER: [[u16; 2]; WORD * WORD] = {
    let mut cover = [[ENTRIES as u16 - 1; 2]; WORD * WORD];
    let mut index = 0;
    while index < cover.len() {
        let (low, high) = (index / WORD, index % WORD);
        if low + 1 < high {
            let level = (high - low - 1).ilog2() as usize;
            let entries =
                [(level * WORD + low + 1) as u16, (level * WORD + high - (1 << level)) as u16];
            cover[low * WORD + high] = entries;
            cover[high * WORD + low] = entries;
        }
        index += 1;
    }
    cover
};

/// For each place, the bits below it and the bits above it. A load is quicker than the shifts.
static SIDES: [[u64; 256]; 2] = {
    let mut sides = [[0; 256]; 2];
    let mut place = 0;
    while place < WORD {
        sides[0][place] = (1 << place) - 1;
        sides[1][place] = !1 << place;
        place += 1;
    }
    sides
};

/// The bits below a place.
#[inline]
pub(crate) fn below(place: u8) -> u64 {
    SIDES[0][usize::from(place)]
}

/// The bits above a place.
#[inline]
pub(crate) fn above(place: u8) -> u64 {
    SIDES[1][usize::from(place)]
}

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
