//! A stack as planes, in as few words as the search of one piece needs.

use super::plane::Plane;
use crate::{
    Piece, Placement,
    piece::{Offset, Shape},
    stack::{CEILING, Column, MAX_WIDTH, Stack},
};

#[derive(Clone, Copy, Debug)]
pub(super) struct Well<const WORDS: usize, const ROWS: u32> {
    free: Plane<WORDS, ROWS>,
    /// The cells between the walls and below the ceiling.
    inside: Plane<WORDS, ROWS>,
    width: u8,
    height: i8,
}

/// A well in the smallest planes that will do.
pub(super) enum Packed {
    /// Ten columns of twelve rows.
    Small(Well<2, 12>),
    /// Sixteen columns of sixteen rows.
    Medium(Well<4, 16>),
    /// Every cell.
    Full(Well<MAX_WIDTH, { Column::BITS }>),
}

impl Packed {
    #[inline]
    pub fn new(stack: &Stack, start: Placement) -> Self {
        let (width, height) = (stack.width(), stack.height());
        if Well::<2, 12>::suits(width, height, start) {
            Self::Small(Well::new(stack))
        } else if Well::<4, 16>::suits(width, height, start) {
            Self::Medium(Well::new(stack))
        } else {
            Self::Full(Well::new(stack))
        }
    }
}

impl<const WORDS: usize, const ROWS: u32> Well<WORDS, ROWS> {
    /// Whether the planes stop short of the ceiling, and take all above them to be empty.
    pub const IS_OPEN_ABOVE: bool = ROWS < CEILING as u32;

    fn new(stack: &Stack) -> Self {
        let inside = Plane::rectangle(stack.width(), CEILING);
        let free = inside & !Plane::from_columns(|x| stack.padded_columns()[x]);
        Self { free, inside, width: stack.width(), height: stack.height() }
    }

    /// Whether a search may leave out the higher rows, and let the piece in from above.
    ///
    /// A piece whose whole square is above the stack can take any column and rotation. The planes
    /// must hold every row in which it can rest, or from which it can kick into the stack.
    #[inline(always)]
    fn suits(width: u8, height: i8, start: Placement) -> bool {
        let clearance = if start.piece == Piece::I { 4 } else { 2 };
        Self::IS_OPEN_ABOVE
            && usize::from(width) <= Plane::<WORDS, ROWS>::COLUMNS
            && height + clearance <= ROWS as i8
            && height <= start.square_row()
    }

    #[inline]
    pub const fn width(&self) -> u8 {
        self.width
    }

    /// The places of its pivot at which a shape overlaps nothing.
    #[inline(always)]
    pub fn room_for(&self, shape: &Shape) -> Plane<WORDS, ROWS> {
        let [a, _pivot, b, c] = shape.cells;
        self.free
            & self.free_at(shape.about_pivot(a))
            & self.free_at(shape.about_pivot(b))
            & self.free_at(shape.about_pivot(c))
    }

    /// The places from which the cell at this offset is empty and inside the well.
    #[inline(always)]
    pub fn free_at(&self, (dx, dy): Offset) -> Plane<WORDS, ROWS> {
        let mut free = self.free.moved_back((0, dy));
        if Self::IS_OPEN_ABOVE && dy > 0 {
            free |= self.inside & Plane::top_rows(dy as u32);
        }
        free.moved_back((dx, 0))
    }

    /// The well with one more piece, if that fills no row and the planes still suit `next`.
    #[inline(always)]
    pub fn with(&self, piece: Placement, next: Placement) -> Option<Self> {
        let height = self.height.max(piece.row + piece.shape().height);
        if !Self::suits(self.width, height, next) {
            return None;
        }
        let free = self.free & !Plane::of_piece(piece);
        (!(!free).has_full_row()).then_some(Self { free, height, ..*self })
    }

    pub fn unpack(&self) -> Stack {
        let filled = self.inside & !self.free;
        Stack::from_columns(self.width, |x| filled.column(x))
    }
}
