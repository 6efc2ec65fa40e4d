use core::{fmt, num::NonZeroU8};

/// The most kinds that one board may hold.
pub(crate) const MAX_KINDS: usize = 8;

/// What a tile must share with its neighbours to make a chain.
///
/// A game of six kinds uses `A` to `F`, which are numbers 1 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Kind(pub(crate) NonZeroU8);

impl Kind {
    /// The kind of that number, unless it is 0.
    ///
    /// ```
    /// # use match3::Kind;
    /// assert_eq!(Kind::new(3).unwrap().to_string(), "C");
    /// ```
    pub const fn new(number: u8) -> Option<Self> {
        match NonZeroU8::new(number) {
            Some(number) => Some(Self(number)),
            None => None,
        }
    }

    /// The number, from 1.
    pub const fn get(self) -> u8 {
        self.0.get()
    }

    /// The number, from 0, to look up a sprite with. In a game it is below 8.
    #[inline]
    pub const fn index(self) -> usize {
        self.0.get() as usize - 1
    }

    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        Self(NonZeroU8::MIN.saturating_add(index as u8))
    }

    /// The first `count` kinds.
    pub(crate) fn first(count: u8) -> impl DoubleEndedIterator<Item = Self> {
        (0..usize::from(count)).map(Self::from_index)
    }
}

/// The letter, or past `Z` the number.
impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match ('A'..='Z').nth(self.index()) {
            Some(letter) => letter.fmt(f),
            None => self.0.fmt(f),
        }
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Kind {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Kind {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let symbol = alloc::string::String::deserialize(deserializer)?;
        grid_core::board_text::tile_number(&symbol).map(Self).ok_or_else(|| {
            let symbol = grid_core::text::excerpt(&symbol);
            serde::de::Error::custom(format_args!("`{symbol}` is not a kind; use a letter from A"))
        })
    }
}
