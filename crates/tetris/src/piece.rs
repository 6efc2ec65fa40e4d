//! The seven pieces, and their shapes in each rotation.

use grid_core::{Named, Pos, named_enum};

named_enum! {
    /// One of the seven shapes of four cells.
    pub enum Piece: "piece" {
        /// The straight line.
        I = "I",
        /// The square.
        O = "O",
        /// Three in a row, and one above the middle.
        T = "T",
        /// Two pairs, the upper one to the right.
        S = "S",
        /// Two pairs, the upper one to the left.
        Z = "Z",
        /// Three in a row, and one above the left end.
        J = "J",
        /// Three in a row, and one above the right end.
        L = "L",
    }
}

named_enum! {
    /// How a piece is turned from the way that it appears.
    pub enum Rotation: "rotation" {
        /// As it appears, flat side down.
        Spawn = "0",
        /// A quarter turn clockwise.
        Right = "R",
        /// A half turn.
        Half = "2",
        /// A quarter turn anticlockwise.
        Left = "L",
    }
}

/// Columns to the right and rows upwards.
pub(crate) type Offset = (i8, i8);

/// A piece in one rotation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shape {
    /// From the bottom left of the smallest rectangle round them. The second is the pivot.
    pub cells: [Offset; 4],
    /// Where that rectangle lies in the square that the piece turns in.
    pub inset: Offset,
    pub width: i8,
    pub height: i8,
}

impl Shape {
    /// The cell that the piece turns about, or for I and O one beside that point.
    #[inline]
    pub const fn pivot(&self) -> Offset {
        self.cells[1]
    }

    /// Where a cell, given from the bottom left, lies from the pivot.
    #[inline]
    pub const fn about_pivot(&self, (x, y): Offset) -> Offset {
        (x - self.pivot().0, y - self.pivot().1)
    }
}

impl Piece {
    pub(crate) const COUNT: usize = Self::ALL.len();

    /// The cells as the piece appears, from `(0, 0)` at their top left: for drawing a preview.
    ///
    /// ```
    /// # use tetris::{Piece, Pos};
    /// assert_eq!(Piece::T.cells(), [(0, 1), (1, 1), (2, 1), (1, 0)].map(Pos::from));
    /// ```
    pub fn cells(self) -> [Pos; 4] {
        let shape = self.shape(Rotation::Spawn);
        shape.cells.map(|(x, y)| Pos::new(x.into(), (shape.height - 1 - y).into()))
    }

    /// The piece as a mirror shows it: S and Z swap, and so do J and L.
    #[must_use]
    pub const fn mirrored(self) -> Self {
        match self {
            Self::S => Self::Z,
            Self::Z => Self::S,
            Self::J => Self::L,
            Self::L => Self::J,
            Self::I | Self::O | Self::T => self,
        }
    }

    /// The piece that a letter names, in either case.
    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|piece| piece.name().starts_with(letter.to_ascii_uppercase()))
    }

    #[inline]
    pub(crate) const fn shape(self, rotation: Rotation) -> &'static Shape {
        &SHAPES[self as usize][rotation as usize]
    }

    /// How many rotations look different. They are the first ones of [`Rotation`].
    #[inline]
    pub(crate) const fn distinct_rotations(self) -> usize {
        match self {
            Self::O => 1,
            Self::I | Self::S | Self::Z => 2,
            Self::T | Self::J | Self::L => 4,
        }
    }

    /// The side of the square that the piece turns in, and its cells there as it appears.
    const fn square(self) -> (i8, [Offset; 4]) {
        match self {
            Self::I => (4, [(0, 2), (1, 2), (2, 2), (3, 2)]),
            Self::O => (2, [(0, 0), (1, 0), (0, 1), (1, 1)]),
            Self::T => (3, [(0, 1), (1, 1), (2, 1), (1, 2)]),
            Self::S => (3, [(0, 1), (1, 1), (1, 2), (2, 2)]),
            Self::Z => (3, [(2, 1), (1, 1), (0, 2), (1, 2)]),
            Self::J => (3, [(0, 1), (1, 1), (2, 1), (0, 2)]),
            Self::L => (3, [(0, 1), (1, 1), (2, 1), (2, 2)]),
        }
    }
}

impl Rotation {
    /// The rotation after so many quarter turns clockwise from [`Spawn`](Self::Spawn).
    #[inline]
    pub(crate) const fn from_quarters(quarters: usize) -> Self {
        Self::ALL[quarters % 4]
    }
}

const SHAPES: [[Shape; 4]; Piece::COUNT] = {
    let blank = Shape { cells: [(0, 0); 4], inset: (0, 0), width: 0, height: 0 };
    let mut shapes = [[blank; 4]; Piece::COUNT];
    let mut index = 0;
    while index < Piece::COUNT {
        let (side, spawn) = Piece::ALL[index].square();
        let right = turned_clockwise(spawn, side);
        let half = turned_clockwise(right, side);
        let left = turned_clockwise(half, side);
        shapes[index] = [trimmed(spawn), trimmed(right), trimmed(half), trimmed(left)];
        index += 1;
    }
    shapes
};

const fn turned_clockwise([a, b, c, d]: [Offset; 4], side: i8) -> [Offset; 4] {
    let last = side - 1;
    [(a.1, last - a.0), (b.1, last - b.0), (c.1, last - c.0), (d.1, last - d.0)]
}

const fn trimmed([a, b, c, d]: [Offset; 4]) -> Shape {
    let (x, width) = extent([a.0, b.0, c.0, d.0]);
    let (y, height) = extent([a.1, b.1, c.1, d.1]);
    let cells = [(a.0 - x, a.1 - y), (b.0 - x, b.1 - y), (c.0 - x, c.1 - y), (d.0 - x, d.1 - y)];
    Shape { cells, inset: (x, y), width, height }
}

/// The least of some adjoining coordinates, and how many different ones there are.
const fn extent([a, b, c, d]: [i8; 4]) -> (i8, i8) {
    let used: u8 = (1 << a) | (1 << b) | (1 << c) | (1 << d);
    (used.trailing_zeros() as i8, used.count_ones() as i8)
}
