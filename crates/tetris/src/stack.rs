//! Which cells are filled, and how one piece moves among them.

use crate::{
    Piece, Placement, Rotation, Spin,
    kicks::{self, Turn, Turning},
    piece::Offset,
};

pub(crate) const MAX_WIDTH: usize = 16;
/// The tallest well with its hidden rows. No cell lies at or above this row.
pub(crate) const CEILING: i8 = 60;

/// The cells of one column, or a set of rows. The floor is the highest bit, so that a carry runs
/// the way that a piece falls.
pub(crate) type Column = u64;

#[inline]
pub(crate) const fn row_bit(row: i8) -> Column {
    1 << (Column::BITS - 1 - row as u32)
}

/// The number of rows up to and including the highest filled one.
#[inline]
pub(crate) const fn height_of(column: Column) -> i8 {
    (Column::BITS - column.trailing_zeros()) as i8
}

/// The rows of a set, from the top down.
pub(crate) fn rows_in(mut rows: Column) -> impl Iterator<Item = i8> {
    core::iter::from_fn(move || {
        (rows != 0).then(|| {
            let row = height_of(rows) - 1;
            rows &= rows - 1;
            row
        })
    })
}

/// The corners round the centre of a T, from its bottom left; the two that it points at first.
pub(crate) const fn t_corners(rotation: Rotation) -> [Offset; 4] {
    let inset = Piece::T.shape(rotation).inset;
    let (left, bottom) = (-inset.0, -inset.1);
    let clockwise =
        [(left, bottom + 2), (left + 2, bottom + 2), (left + 2, bottom), (left, bottom)];
    let first = rotation as usize;
    [
        clockwise[first],
        clockwise[(first + 1) % 4],
        clockwise[(first + 2) % 4],
        clockwise[(first + 3) % 4],
    ]
}

/// A board without its colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Stack {
    /// Those beyond the width stay empty.
    columns: [Column; MAX_WIDTH],
    width: u8,
}

impl Stack {
    pub const fn empty(width: u8) -> Self {
        Self { columns: [0; MAX_WIDTH], width }
    }

    pub fn from_columns(width: u8, column: impl Fn(usize) -> Column) -> Self {
        let columns = core::array::from_fn(|x| if x < width.into() { column(x) } else { 0 });
        Self { columns, width }
    }

    #[inline]
    pub const fn width(&self) -> u8 {
        self.width
    }

    #[inline]
    pub fn columns(&self) -> &[Column] {
        &self.columns[..usize::from(self.width)]
    }

    #[inline]
    pub const fn padded_columns(&self) -> &[Column; MAX_WIDTH] {
        &self.columns
    }

    #[inline]
    pub fn height(&self) -> i8 {
        height_of(self.columns.iter().fold(0, |any, column| any | column))
    }

    /// Whether a cell is inside the well and empty.
    #[inline]
    pub fn is_free(&self, (column, row): Offset) -> bool {
        (0..self.width as i8).contains(&column)
            && (0..CEILING).contains(&row)
            && self.columns[column as usize] & row_bit(row) == 0
    }

    #[inline]
    pub fn fits(&self, piece: Placement) -> bool {
        let shape = piece.shape();
        (0..=self.width as i8 - shape.width).contains(&piece.column)
            && (0..=CEILING - shape.height).contains(&piece.row)
            && self.blocked_falls(piece) & 1 == 0
    }

    /// For a piece within the well, bit `n` says that it would meet a filled cell `n` rows lower.
    #[inline]
    fn blocked_falls(&self, piece: Placement) -> u64 {
        piece.shape().cells.iter().fold(0, |blocked, &(x, y)| {
            let column = self.columns[(piece.column + x) as usize % MAX_WIDTH];
            blocked | column >> (Column::BITS - 1 - (piece.row + y) as u32)
        })
    }

    #[inline]
    pub fn fill(&mut self, (column, row): Offset) {
        self.columns[column as usize] |= row_bit(row);
    }

    pub fn vacate(&mut self, (column, row): Offset) {
        self.columns[column as usize] &= !row_bit(row);
    }

    #[inline]
    pub fn full_rows(&self) -> Column {
        self.columns().iter().fold(Column::MAX, |all, column| all & column)
    }

    /// Takes these rows out, and lets those above drop.
    #[inline]
    pub fn remove(&mut self, rows: Column) {
        for row in rows_in(rows) {
            let above = row_bit(row) - 1;
            let below = !(above | row_bit(row));
            self.columns = self.columns.map(|column| (column & below) | ((column & above) << 1));
        }
    }

    /// Adds a piece that fits, and removes the rows that are then full. Returns those.
    #[inline]
    pub fn place(&mut self, piece: Placement) -> Column {
        piece.cells().into_iter().for_each(|cell| self.fill(cell));
        let full = self.full_rows();
        self.remove(full);
        full
    }

    /// Moves everything up, to leave an empty row on the floor.
    pub fn lift(&mut self) {
        self.columns = self.columns.map(|column| column >> 1);
    }

    /// The piece after one move, unless that is blocked.
    #[inline]
    pub fn moved(&self, piece: Placement, by: Offset) -> Option<Placement> {
        let moved = piece.moved(by);
        self.fits(moved).then_some(moved)
    }

    /// The piece after as many as `limit` columns to the side `dx`, stopping where it is blocked.
    #[inline]
    pub fn slid(&self, mut piece: Placement, dx: i8, limit: u32) -> Placement {
        for _ in 0..limit {
            let Some(moved) = self.moved(piece, (dx, 0)) else { break };
            piece = moved;
        }
        piece
    }

    /// How many rows a piece that fits can fall.
    #[inline]
    pub fn room_below(&self, piece: Placement) -> i8 {
        let floor = 1 << piece.row;
        (self.blocked_falls(piece) >> 1 | floor).trailing_zeros() as i8
    }

    /// The piece after as many as `limit` rows down. If it cannot fall, it keeps its spin.
    #[inline]
    pub fn dropped(&self, piece: Placement, limit: i8) -> Placement {
        match self.room_below(piece).min(limit) {
            0 => piece,
            rows => piece.moved((0, -rows)),
        }
    }

    /// Where a hard drop puts the piece.
    #[inline]
    pub fn landed(&self, piece: Placement) -> Placement {
        self.dropped(piece, CEILING)
    }

    /// The piece after a turn, at the first test that fits.
    pub fn turned(&self, piece: Placement, turn: Turn, turning: Turning) -> Option<Placement> {
        let rotation = turn.applied_to(piece.rotation);
        (0..turning.tests(turn)).find_map(|test| {
            let by = kicks::displacement(piece.piece, piece.rotation, turn, test);
            let turned = self.moved(Placement { rotation, ..piece }, by)?;
            let can_spin = piece.piece == Piece::T && turning != Turning::Classic;
            Some(if can_spin { self.with_spin(turned, turn.is_far_kick(test)) } else { turned })
        })
    }

    fn with_spin(&self, t: Placement, far_kick: bool) -> Placement {
        let filled = t_corners(t.rotation).map(|(x, y)| !self.is_free((t.column + x, t.row + y)));
        t.with_spin(match filled {
            [true, true, true, _] | [true, true, _, true] => Spin::Full,
            [true, _, true, true] | [_, true, true, true] if far_kick => Spin::Full,
            [true, _, true, true] | [_, true, true, true] => Spin::Mini,
            _ => Spin::None,
        })
    }
}
