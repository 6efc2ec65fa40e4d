//! A stack as planes.

use super::plane::Plane;
use crate::{
    Piece, Placement,
    piece::{Offset, Shape},
    stack::{CEILING, Column, Stack, row_bit},
};

/// No cell of a piece is further than this above or below its pivot.
const PIVOT_REACH: i8 = 2;
/// The side of the largest square that a piece turns in.
const SQUARE: i8 = 4;

const fn rows_below(row: i8) -> Column {
    !(Column::MAX >> row)
}

#[derive(Clone, Copy)]
pub(super) struct Well<P: Plane> {
    pub cpu: P::Cpu,
    free: P,
    /// The cells between the walls and below the ceiling.
    inside: P,
    pub width: u8,
    height: i8,
}

impl<P: Plane> Well<P> {
    /// Where the pivot of a piece comes in from above.
    const SKY_ROW: i8 = P::CEILING - 1 - if P::IS_OPEN_ABOVE { 0 } else { PIVOT_REACH };

    #[inline(always)]
    pub fn new(cpu: P::Cpu, stack: &Stack, height: i8) -> Self {
        let inside = P::grid(cpu, stack.width(), rows_below(P::CEILING));
        let free = inside & !P::from_columns(cpu, stack.padded_columns());
        Self { cpu, free, inside, width: stack.width(), height }
    }

    #[inline(always)]
    pub fn to_stack(self) -> Stack {
        let mut columns = [0; _];
        (self.inside & !self.free).write_columns(&mut columns);
        Stack::from_columns(self.width, |x| columns[x])
    }

    /// The highest stack on which these planes hold all that the search of a piece needs.
    #[inline(always)]
    pub fn height_limit(start: Placement) -> i8 {
        if P::CEILING == CEILING {
            CEILING
        } else if !P::IS_OPEN_ABOVE && start.square_row() + SQUARE <= P::CEILING {
            // A kick lifts the square by two rows at most, and only while it reaches into the stack.
            P::CEILING - SQUARE - 1
        } else {
            Self::pouring_limit(start)
        }
    }

    /// The highest stack on which a search may let the piece in from above.
    ///
    /// A piece whose whole square is above the stack can take any column and rotation. The planes
    /// must hold every row in which it can rest, or from which it can kick into the stack.
    #[inline(always)]
    fn pouring_limit(start: Placement) -> i8 {
        let clearance = if start.piece == Piece::I { 4 } else { 2 };
        let open_rows = if P::IS_OPEN_ABOVE { P::CEILING } else { P::CEILING - SQUARE };
        start.square_row().min(open_rows - clearance)
    }

    /// The places at which a piece comes in from above, unless it must be followed from its start.
    #[inline(always)]
    pub fn sky(&self, start: Placement) -> Option<P> {
        let is_poured = P::IS_OPEN_ABOVE || self.height <= Self::pouring_limit(start);
        is_poured.then_some(P::of_rows(self.cpu, row_bit(Self::SKY_ROW)))
    }

    /// The places of its pivot at which a shape overlaps nothing.
    #[inline(always)]
    pub fn room_for(&self, shape: &Shape) -> P {
        let [a, _pivot, b, c] = shape.cells;
        self.free
            & self.free_at(shape.about_pivot(a))
            & self.free_at(shape.about_pivot(b))
            & self.free_at(shape.about_pivot(c))
    }

    /// The places from which the cell at this offset is empty and inside the well.
    #[inline(always)]
    pub fn free_at(&self, (dx, dy): Offset) -> P {
        let free = self.free.moved_back((dx, dy));
        if P::IS_OPEN_ABOVE && dy > 0 {
            let top_rows = P::of_rows(self.cpu, !rows_below(P::ROWS - dy));
            free | (self.inside.moved_back((dx, 0)) & top_rows)
        } else {
            free
        }
    }

    /// The well with one more piece, if that fills no row and keeps to the limit.
    #[inline(always)]
    pub fn with(&self, piece: Placement, height_limit: i8) -> Option<Self> {
        let height = self.height.max(piece.row + piece.shape().height);
        if height > height_limit {
            return None;
        }
        let free = self.free & !P::of_piece(self.cpu, piece);
        let filled = !free & P::of_rows(self.cpu, rows_below(P::CEILING));
        if filled.has_full_row() { None } else { Some(Self { free, height, ..*self }) }
    }
}
