//! Turns, and the places that a turn tries, in order.

use crate::{Piece, Rotation, piece::Offset};

/// Its value is its number of quarter turns clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turn {
    Clockwise = 1,
    Half = 2,
    Anticlockwise = 3,
}

impl Turn {
    pub const ALL: [Self; 3] = [Self::Clockwise, Self::Anticlockwise, Self::Half];

    #[inline]
    pub const fn applied_to(self, rotation: Rotation) -> Rotation {
        Rotation::from_quarters(rotation as usize + self as usize)
    }

    /// Whether succeeding at this test, counted from 0, makes any T-spin a full one.
    #[inline]
    pub const fn is_far_kick(self, test: usize) -> bool {
        test == QUARTER_TESTS - 1 && !matches!(self, Self::Half)
    }
}

/// Which turns there are, and whether they kick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turning {
    /// Quarter turns on the spot.
    Classic,
    /// Quarter turns with kicks.
    Srs,
    /// Those, and the half turn.
    SrsWithHalf,
}

impl Turning {
    /// How many places a turn tries; none if there is no such turn.
    #[inline]
    pub const fn tests(self, turn: Turn) -> usize {
        match (self, turn) {
            (Self::SrsWithHalf, Turn::Half) => HALF_TESTS,
            (_, Turn::Half) => 0,
            (Self::Classic, _) => 1,
            _ => QUARTER_TESTS,
        }
    }
}

const QUARTER_TESTS: usize = 5;
const HALF_TESTS: usize = 6;

// Each table has a row for each rotation that the turn starts from: 0, R, 2, L.
const CLOCKWISE: [[Offset; QUARTER_TESTS]; 4] = [
    [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
    [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
    [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
    [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
];
const CLOCKWISE_I: [[Offset; QUARTER_TESTS]; 4] = [
    [(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
    [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
    [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
    [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
];
const HALF: [[Offset; HALF_TESTS]; 4] = [
    [(0, 0), (0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)],
    [(0, 0), (1, 0), (1, 2), (1, 1), (0, 2), (0, 1)],
    [(0, 0), (0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)],
    [(0, 0), (-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)],
];

/// How far the bottom left of a piece moves if a turn succeeds at this test.
#[inline]
pub(crate) const fn displacement(piece: Piece, from: Rotation, turn: Turn, test: usize) -> Offset {
    let to = turn.applied_to(from);
    let clockwise = if matches!(piece, Piece::I) { &CLOCKWISE_I } else { &CLOCKWISE };
    let (dx, dy) = match turn {
        Turn::Clockwise => clockwise[from as usize][test],
        Turn::Half => HALF[from as usize][test],
        Turn::Anticlockwise => {
            let (dx, dy) = clockwise[to as usize][test];
            (-dx, -dy)
        }
    };
    let (before, after) = (piece.shape(from).inset, piece.shape(to).inset);
    (dx + after.0 - before.0, dy + after.1 - before.1)
}
