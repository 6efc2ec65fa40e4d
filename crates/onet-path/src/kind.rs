use core::{fmt, num::NonZeroU8};

/// The picture on a tile, numbered from 1 to 255. Only tiles of one kind pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(transparent))]
pub struct Kind(pub(crate) NonZeroU8);

impl Kind {
    /// The length of a table that is indexed by [`slot`](Self::slot).
    pub(crate) const TABLE: usize = 256;
    pub(crate) const FIRST: Self = Self(NonZeroU8::MIN);

    /// The kind of that number, unless it is 0.
    #[inline]
    pub const fn new(number: u8) -> Option<Self> {
        match NonZeroU8::new(number) {
            Some(number) => Some(Self(number)),
            None => None,
        }
    }

    /// The number, from 1.
    #[inline]
    pub const fn get(self) -> u8 {
        self.0.get()
    }

    /// The number, from 0, to look up a sprite with.
    ///
    /// ```
    /// # use onet_path::Kind;
    /// assert_eq!(Kind::new(3).map(|kind| (kind.get(), kind.index())), Some((3, 2)));
    /// ```
    #[inline]
    pub const fn index(self) -> usize {
        self.0.get() as usize - 1
    }

    /// The letter that stands for it in text, if it is one of the first 26.
    pub(crate) fn letter(self) -> Option<char> {
        ('A'..='Z').nth(self.index())
    }

    /// The place in a table whose first place stands for no tile.
    #[inline]
    pub(crate) fn slot(self) -> usize {
        self.get().into()
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
