use core::{fmt, num::NonZeroU8};

/// The picture on a tile, numbered from 1 to 255. Only tiles of one kind pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Kind(pub(crate) NonZeroU8);

impl Kind {
    /// The length of a table that is indexed by [`index`](Self::index).
    pub(crate) const TABLE: usize = 256;
    pub(crate) const FIRST: Self = Self(NonZeroU8::MIN);

    /// The kind of that number, unless it is 0.
    #[inline]
    pub fn new(number: u8) -> Option<Self> {
        NonZeroU8::new(number).map(Self)
    }

    /// The number, from 1.
    #[inline]
    pub const fn get(self) -> u8 {
        self.0.get()
    }

    #[inline]
    pub(crate) fn index(self) -> usize {
        self.get().into()
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
