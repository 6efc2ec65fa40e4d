//! A hash for the tables of a search. Unlike a checksum it is never stored, so it may change.

/// 2⁶⁴ over the golden ratio.
const MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;

#[derive(Clone, Copy, Debug)]
pub(crate) struct QuickHash(pub u64);

impl QuickHash {
    pub const START: Self = Self(0x243f_6a88_85a3_08d3);

    /// Both halves of the product are kept, since a column's cells are in its highest bits.
    #[inline]
    pub fn word(self, word: u64) -> Self {
        let product = u128::from(self.0 ^ word) * u128::from(MULTIPLIER);
        Self(product as u64 ^ (product >> u64::BITS) as u64)
    }

    /// Adds up to eight bytes as one word.
    #[inline]
    pub fn bytes(self, bytes: impl IntoIterator<Item = u8>) -> Self {
        self.word(bytes.into_iter().fold(0, |word, byte| word << u8::BITS | u64::from(byte)))
    }
}
