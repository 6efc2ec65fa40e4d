use crate::{Pos, Rng};

/// Sums up a game's logical state, for [`Game::checksum`](crate::Game::checksum).
///
/// It is 64-bit FNV-1a over little-endian bytes, so it is the same on every platform. It finds
/// accidents, not forgeries.
///
/// ```
/// # use grid_core::{Checksum, Pos};
/// let sum = |score: u32| Checksum::new().number(score).pos(Pos::new(3, 4)).finish();
/// assert_ne!(sum(10), sum(11));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Checksum(u64);

impl Checksum {
    /// The sum of nothing.
    pub const fn new() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }

    /// Adds bytes.
    #[inline]
    pub fn bytes(&mut self, bytes: &[u8]) -> &mut Self {
        for &byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
        self
    }

    /// Adds a number or a flag as eight bytes, so that widening its type changes nothing.
    #[inline]
    pub fn number(&mut self, number: impl Into<u64>) -> &mut Self {
        self.bytes(&number.into().to_le_bytes())
    }

    /// Adds a position.
    #[inline]
    pub fn pos(&mut self, pos: Pos) -> &mut Self {
        self.bytes(&pos.x.to_le_bytes()).bytes(&pos.y.to_le_bytes())
    }

    /// Adds a generator, by the number that it would give next.
    pub fn rng(&mut self, rng: &Rng) -> &mut Self {
        self.number(rng.clone().next_u64())
    }

    /// The sum of all that was added.
    pub const fn finish(&self) -> u64 {
        self.0
    }
}

impl Default for Checksum {
    fn default() -> Self {
        Self::new()
    }
}
