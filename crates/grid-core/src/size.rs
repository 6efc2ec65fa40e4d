use alloc::string::String;
use core::{fmt, str::FromStr};

use crate::{Pos, text};

/// The width and height of a board, in cells. As text and in files it is `16x9`.
///
/// ```
/// # use grid_core::{Pos, Size};
/// let size: Size = "16x9".parse()?;
/// assert!(size.contains(Pos::new(15, 8)) && !size.contains(Pos::new(16, 8)));
/// # Ok::<(), grid_core::ParseSizeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    /// The number of columns.
    pub width: u16,
    /// The number of rows.
    pub height: u16,
}

impl Size {
    /// The smallest [`Grid`](crate::Grid).
    pub const MIN: Self = Self::new(1, 1);
    /// The largest [`Grid`](crate::Grid). Games have their own, lower limits.
    pub const MAX: Self = Self::new(256, 256);

    /// A board of `width` columns and `height` rows.
    #[inline]
    pub const fn new(width: u16, height: u16) -> Self {
        Self { width, height }
    }

    /// The number of cells.
    #[inline]
    pub const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// Whether the cell is on the board.
    #[inline]
    pub const fn contains(self, pos: Pos) -> bool {
        pos.x >= 0 && pos.y >= 0 && (pos.x as u16) < self.width && (pos.y as u16) < self.height
    }

    /// The cell's place in reading order, if it is on the board.
    #[inline]
    pub const fn index_of(self, pos: Pos) -> Option<usize> {
        if self.contains(pos) {
            Some(pos.y as usize * self.width as usize + pos.x as usize)
        } else {
            None
        }
    }

    /// Every cell, in reading order.
    pub fn positions(self) -> impl DoubleEndedIterator<Item = Pos> + Clone {
        let side = |cells: u16| 0..i16::try_from(cells).unwrap_or(i16::MAX);
        side(self.height).flat_map(move |y| side(self.width).map(move |x| Pos::new(x, y)))
    }

    /// This size, if both sides lie between those of `min` and `max`.
    ///
    /// # Errors
    /// If either side is out of range.
    pub fn within(self, min: Self, max: Self) -> Result<Self, SizeError> {
        let fits = (min.width..=max.width).contains(&self.width)
            && (min.height..=max.height).contains(&self.height);
        if fits { Ok(self) } else { Err(SizeError { size: self, min, max }) }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = ParseSizeError;

    fn from_str(written: &str) -> Result<Self, Self::Err> {
        written
            .split_once(['x', 'X', '×'])
            .and_then(|(w, h)| Some(Self::new(w.trim().parse().ok()?, h.trim().parse().ok()?)))
            .ok_or_else(|| ParseSizeError { found: text::excerpt(written) })
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Size {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Size {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

/// A board is too small or too large.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a board of {size} is out of range: use a size from {min} to {max}")]
pub struct SizeError {
    size: Size,
    min: Size,
    max: Size,
}

/// Text that is not a [`Size`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{found}` is not a size: write the width and the height, as in 16x9")]
pub struct ParseSizeError {
    found: String,
}
