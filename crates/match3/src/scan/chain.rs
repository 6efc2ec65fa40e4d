//! From matched cells to chains with shapes.

use core::iter;

use grid_core::Pos;

use super::{Bits, CellSet, Spot};
use crate::{Axis, Kind, Tile};

/// A line of three or more alike, together with every line that crosses it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Chain {
    /// The kind of its tiles.
    pub kind: Kind,
    /// Its shape.
    pub shape: Shape,
    /// Its cells.
    pub cells: CellSet,
    /// Where its lines first cross, or else its middle (of two middles, the upper or left).
    pub centre: Pos,
}

/// The shape of a [`Chain`], which decides the special that it makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Shape {
    /// Three in a line.
    Three(Axis),
    /// Four in a line.
    Four(Axis),
    /// Five or more in a line, whatever else crosses it.
    Five,
    /// Two lines that meet at their ends.
    L,
    /// A line that ends on another.
    T,
    /// Two lines that pass through each other.
    Plus,
}

impl Shape {
    /// The special that a chain of this shape and kind leaves behind.
    ///
    /// ```
    /// # use match3::{Axis, Kind, Shape, Tile};
    /// let kind = Kind::new(1).unwrap();
    /// assert_eq!(Shape::Four(Axis::Row).special(kind), Some(Tile::Striped(kind, Axis::Column)));
    /// ```
    pub const fn special(self, kind: Kind) -> Option<Tile> {
        match self {
            Self::Three(_) => None,
            Self::Four(Axis::Row) => Some(Tile::Striped(kind, Axis::Column)),
            Self::Four(Axis::Column) => Some(Tile::Striped(kind, Axis::Row)),
            Self::Five => Some(Tile::Bomb),
            Self::L | Self::T | Self::Plus => Some(Tile::Wrapped(kind)),
        }
    }
}

/// The cells that are in one line of three or more with their neighbour to the right, or below.
#[derive(Clone, Copy)]
pub(crate) struct Links<const N: usize> {
    right: Bits<N>,
    down: Bits<N>,
}

/// A chain, as the rules see it.
pub(crate) struct Group<const N: usize> {
    pub cells: Bits<N>,
    pub shape: Shape,
    pub centre: Spot<N>,
}

impl<const N: usize> Links<N> {
    /// Of the tiles that are like their neighbour, keeps those where two such pairs overlap.
    #[inline(always)]
    pub fn of_pairs(right: Bits<N>, down: Bits<N>) -> Self {
        Self {
            right: right & (right.look(1, 0) | right.look(-1, 0)),
            down: down & (down.look(0, 1) | down.look(0, -1)),
        }
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        (self.right | self.down).is_empty()
    }

    /// Every cell of every chain.
    #[inline(always)]
    pub fn cells(self) -> Bits<N> {
        self.in_rows() | self.in_columns()
    }

    /// The chains, in the reading order of their first cells.
    #[inline]
    pub fn groups(self) -> impl Iterator<Item = Group<N>> {
        let mut left = self.cells();
        iter::from_fn(move || {
            let cells = self.joined_to(left.first()?);
            left -= cells;
            Self { right: self.right & cells, down: self.down & cells }.as_one_group()
        })
    }

    #[inline(always)]
    fn in_rows(self) -> Bits<N> {
        self.right | self.right.look(-1, 0)
    }

    #[inline(always)]
    fn in_columns(self) -> Bits<N> {
        self.down | self.down.look(0, -1)
    }

    fn joined_to(self, start: Spot<N>) -> Bits<N> {
        let mut cells = Bits::only(start);
        loop {
            let touched = Self {
                right: self.right & (cells | cells.look(1, 0)),
                down: self.down & (cells | cells.look(0, 1)),
            };
            if touched.cells() == cells {
                return cells;
            }
            cells = touched.cells();
        }
    }

    fn as_one_group(self) -> Option<Group<N>> {
        let cells = self.cells();
        let (shape, centre) = match (self.in_rows() & self.in_columns()).first() {
            Some(crossing) => (self.crossed_shape(crossing), crossing),
            None => {
                let axis = if self.down.is_empty() { Axis::Row } else { Axis::Column };
                let length = cells.count() as usize;
                let shape = match length {
                    3 => Shape::Three(axis),
                    4 => Shape::Four(axis),
                    _ => Shape::Five,
                };
                (shape, cells.spots().nth((length - 1) / 2)?)
            }
        };
        Some(Group { cells, shape, centre })
    }

    fn crossed_shape(self, crossing: Spot<N>) -> Shape {
        let four_links = |links: Bits<N>, dx, dy| {
            let two = links & links.look(dx, dy);
            two & two.look(2 * dx, 2 * dy)
        };
        if !(four_links(self.right, 1, 0) | four_links(self.down, 0, 1)).is_empty() {
            return Shape::Five;
        }
        let arms = [self.right, self.right.look(-1, 0), self.down, self.down.look(0, -1)];
        match arms.iter().filter(|arm| arm.contains(crossing)).count() {
            2 => Shape::L,
            3 => Shape::T,
            _ => Shape::Plus,
        }
    }
}
