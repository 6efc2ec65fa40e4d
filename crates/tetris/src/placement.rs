use grid_core::named_enum;

use crate::{
    Piece, Rotation,
    piece::{Offset, Shape},
};

named_enum! {
    /// Whether a T came to its place by a spin.
    pub enum Spin: "spin" {
        /// It did not, or the piece is not a T.
        None = "none",
        /// By a turn, with three corners filled but only one of those in front.
        Mini = "mini",
        /// By a turn, with three corners filled and both in front, or by the fifth kick test.
        Full = "full",
    }
}

/// A piece at a place on a [`Board`](crate::Board).
///
/// Rows count upwards from 0 at the floor, so a placement means the same in a well of any height.
/// [`Tetris::cells_of`](crate::Tetris::cells_of) gives its cells on the screen.
/// In files it is `["T", "R", column, row, "none"]`.
///
/// ```
/// # use tetris::{Piece, Placement, Rotation};
/// let upright = Placement::new(Piece::I, Rotation::Left, 9, 0);
/// assert_eq!(upright.cells(), [(9, 0), (9, 1), (9, 2), (9, 3)]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(from = "Written", into = "Written"))]
pub struct Placement {
    pub(crate) piece: Piece,
    pub(crate) rotation: Rotation,
    pub(crate) column: i8,
    pub(crate) row: i8,
    pub(crate) spin: Spin,
}

impl Placement {
    /// A piece whose leftmost cells are in `column` and whose lowest are in `row`, with no spin.
    #[inline]
    pub const fn new(piece: Piece, rotation: Rotation, column: i8, row: i8) -> Self {
        Self { piece, rotation, column, row, spin: Spin::None }
    }

    /// The same place, reached with this spin.
    #[inline]
    #[must_use]
    pub const fn with_spin(self, spin: Spin) -> Self {
        Self { spin, ..self }
    }

    /// Which piece it is.
    pub const fn piece(self) -> Piece {
        self.piece
    }

    /// How it is turned.
    pub const fn rotation(self) -> Rotation {
        self.rotation
    }

    /// The column of its leftmost cells.
    pub const fn column(self) -> i8 {
        self.column
    }

    /// The row of its lowest cells, from 0 at the floor.
    pub const fn row(self) -> i8 {
        self.row
    }

    /// The spin that it scores if it locks here.
    pub const fn spin(self) -> Spin {
        self.spin
    }

    /// The column and row of each cell.
    #[inline]
    pub fn cells(self) -> [(i8, i8); 4] {
        self.shape().cells.map(|(x, y)| (self.column.saturating_add(x), self.row.saturating_add(y)))
    }

    /// A piece flat side down, in the middle of a well or just left of it.
    #[inline]
    pub(crate) const fn centred(piece: Piece, well_width: u8, row: i8) -> Self {
        let column = (well_width as i8 - piece.shape(Rotation::Spawn).width) / 2;
        Self::new(piece, Rotation::Spawn, column, row)
    }

    #[inline]
    pub(crate) const fn shape(self) -> &'static Shape {
        self.piece.shape(self.rotation)
    }

    /// A piece by the place of its pivot.
    #[inline]
    pub(crate) const fn with_pivot_at(
        piece: Piece,
        rotation: Rotation,
        (column, row): Offset,
    ) -> Self {
        let (x, y) = piece.shape(rotation).pivot();
        Self::new(piece, rotation, column - x, row - y)
    }

    #[inline]
    pub(crate) fn pivot(self) -> Offset {
        self.cells()[1]
    }

    /// The bottom row of the square that the piece turns in. Only a kick or a fall changes it.
    #[inline]
    pub(crate) const fn square_row(self) -> i8 {
        self.row - self.shape().inset.1
    }

    /// Any move but a turn ends a spin.
    #[inline]
    pub(crate) const fn moved(self, (dx, dy): Offset) -> Self {
        Self::new(self.piece, self.rotation, self.column + dx, self.row + dy)
    }

    /// The same cells, in the first rotation that covers them.
    #[inline]
    pub(crate) const fn canonical(self) -> Self {
        let quarters = self.rotation as usize % self.piece.distinct_rotations();
        Self { rotation: Rotation::from_quarters(quarters), ..self }
    }

    pub(crate) const fn to_bytes(self) -> [u8; 5] {
        let (column, row) = (self.column.cast_unsigned(), self.row.cast_unsigned());
        [self.piece as u8, self.rotation as u8, column, row, self.spin as u8]
    }
}

#[cfg(feature = "serde")]
#[derive(serde::Serialize, serde::Deserialize)]
struct Written(Piece, Rotation, i8, i8, Spin);

#[cfg(feature = "serde")]
impl From<Written> for Placement {
    fn from(Written(piece, rotation, column, row, spin): Written) -> Self {
        Self { piece, rotation, column, row, spin }
    }
}

#[cfg(feature = "serde")]
impl From<Placement> for Written {
    fn from(Placement { piece, rotation, column, row, spin }: Placement) -> Self {
        Self(piece, rotation, column, row, spin)
    }
}
