use core::fmt;

use crate::Direction;

/// A cell, counted from `(0, 0)` at the top left; `y` grows downwards.
///
/// Coordinates are signed, so a position may lie outside its board. In files it is `[x, y]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(from = "(i16, i16)", into = "(i16, i16)"))]
pub struct Pos {
    /// The column.
    pub x: i16,
    /// The row.
    pub y: i16,
}

impl Pos {
    /// The cell in column `x` of row `y`.
    #[inline]
    pub const fn new(x: i16, y: i16) -> Self {
        Self { x, y }
    }

    /// The cell `dx` to the right and `dy` below, stopping at the limits of `i16`.
    #[inline]
    #[must_use]
    pub const fn offset(self, dx: i16, dy: i16) -> Self {
        Self::new(self.x.saturating_add(dx), self.y.saturating_add(dy))
    }

    /// The neighbour in a direction.
    ///
    /// ```
    /// # use grid_core::{Direction, Pos};
    /// assert_eq!(Pos::new(0, 0).step(Direction::Up), Pos::new(0, -1));
    /// ```
    #[inline]
    #[must_use]
    pub const fn step(self, direction: Direction) -> Self {
        let (dx, dy) = direction.delta();
        self.offset(dx, dy)
    }

    /// The number of steps to `other` on an open board.
    #[inline]
    pub const fn distance(self, other: Self) -> u32 {
        self.x.abs_diff(other.x) as u32 + self.y.abs_diff(other.y) as u32
    }

    /// The way to `other`, if it is one of the four neighbours.
    pub fn direction_to(self, other: Self) -> Option<Direction> {
        Direction::CLOCKWISE.into_iter().find(|&way| self != other && self.step(way) == other)
    }
}

/// Reading order: by row, then by column.
impl Ord for Pos {
    #[inline]
    fn cmp(&self, other: &Self) -> core::cmp::Ordering {
        (self.y, self.x).cmp(&(other.y, other.x))
    }
}

impl PartialOrd for Pos {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<core::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl From<(i16, i16)> for Pos {
    fn from((x, y): (i16, i16)) -> Self {
        Self::new(x, y)
    }
}

impl From<Pos> for (i16, i16) {
    fn from(pos: Pos) -> Self {
        (pos.x, pos.y)
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}, {}]", self.x, self.y)
    }
}
