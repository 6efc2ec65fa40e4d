//! What the bytes of an observation mean.

use alloc::vec::Vec;
use core::{iter, ops::Range};

/// The named parts that an observation is made of, one after another.
///
/// ```
/// # use grid_core::spaces::Layout;
/// let layout = Layout::default().flags("walls", [2, 3]).amounts("lives", [1], 5);
/// assert_eq!(layout.highs(), [1, 1, 1, 1, 1, 1, 5]);
/// assert_eq!(layout.part("lives").map(|part| part.range()), Some(6..7));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    parts: Vec<Part>,
}

/// An array of bytes within an observation. Its last index runs fastest, and row 0 is the top.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Part {
    /// What it holds.
    pub name: &'static str,
    /// The length of each axis.
    pub shape: Vec<usize>,
    /// Where its first byte is.
    pub start: usize,
    /// The most that one of its bytes can be; at least 1. The least is 0.
    pub high: u8,
    /// Whether a byte names a category, which a network should get one-hot or embedded. If not, it
    /// is a flag or an amount, which it can get divided by [`high`](Self::high).
    pub is_code: bool,
}

impl Part {
    /// Where its bytes are.
    pub fn range(&self) -> Range<usize> {
        self.start..self.start + self.shape.iter().product::<usize>()
    }
}

impl Layout {
    /// Adds a part whose bytes are 0 or 1.
    #[must_use]
    pub fn flags(self, name: &'static str, shape: impl Into<Vec<usize>>) -> Self {
        self.with(name, shape.into(), 1, false)
    }

    /// Adds a part whose bytes are amounts from 0 to `high`.
    #[must_use]
    pub fn amounts(self, name: &'static str, shape: impl Into<Vec<usize>>, high: u8) -> Self {
        self.with(name, shape.into(), high, false)
    }

    /// Adds a part whose bytes are categories from 0 to `high`.
    #[must_use]
    pub fn codes(self, name: &'static str, shape: impl Into<Vec<usize>>, high: u8) -> Self {
        self.with(name, shape.into(), high, true)
    }

    fn with(mut self, name: &'static str, shape: Vec<usize>, high: u8, is_code: bool) -> Self {
        self.parts.push(Part { name, shape, start: self.len(), high: high.max(1), is_code });
        self
    }

    /// Every part, in order.
    pub fn parts(&self) -> &[Part] {
        &self.parts
    }

    /// The part of this name.
    pub fn part(&self, name: &str) -> Option<&Part> {
        self.parts.iter().find(|part| part.name == name)
    }

    /// How many bytes an observation has.
    pub fn len(&self) -> usize {
        self.parts.last().map_or(0, |part| part.range().end)
    }

    /// Whether it has none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The most that each byte can be.
    pub fn highs(&self) -> Vec<u8> {
        self.parts.iter().flat_map(|part| iter::repeat_n(part.high, part.range().len())).collect()
    }
}
