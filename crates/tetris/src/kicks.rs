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

/// How far the pivot of a piece moves if a turn succeeds at this test.
#[inline(always)]
pub(crate) const fn pivot_displacement(
    piece: Piece,
    from: Rotation,
    turn: Turn,
    test: usize,
) -> Offset {
    let (dx, dy) = displacement(piece, from, turn, test);
    let (before, after) = (piece.shape(from).pivot(), piece.shape(turn.applied_to(from)).pivot());
    (dx + after.0 - before.0, dy + after.1 - before.1)
}

#[cfg(test)]
mod tests {
    use grid_core::Named;

    use super::*;

    fn kicks(piece: Piece, from: Rotation, turn: Turn) -> impl Iterator<Item = Offset> {
        let on_the_spot = displacement(piece, from, turn, 0);
        let tests = 0..Turning::SrsWithHalf.tests(turn);
        let moves = tests.map(move |test| displacement(piece, from, turn, test));
        moves.map(move |(dx, dy)| (dx - on_the_spot.0, dy - on_the_spot.1))
    }

    /// SRS is also defined by five offsets for each rotation, whose differences are the kicks.
    #[test]
    fn quarter_turns_agree_with_the_offset_form_of_srs() {
        let right = [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)];
        let usual = [[(0, 0); 5], right, [(0, 0); 5], right.map(|(x, y)| (-x, y))];
        let of_i = [
            [(0, 0), (-1, 0), (2, 0), (-1, 0), (2, 0)],
            [(0, 0), (1, 0), (1, 0), (1, 1), (1, -2)],
            [(0, 0), (2, 0), (-1, 0), (2, -1), (-1, -1)],
            [(0, 0), (0, 0), (0, 0), (0, -2), (0, 1)],
        ];
        for (piece, offsets) in [(Piece::T, usual), (Piece::I, of_i)] {
            for &from in Rotation::ALL {
                for turn in [Turn::Clockwise, Turn::Anticlockwise] {
                    let pairs =
                        offsets[from as usize].iter().zip(offsets[turn.applied_to(from) as usize]);
                    assert!(
                        kicks(piece, from, turn).eq(pairs.map(|(a, b)| (a.0 - b.0, a.1 - b.1)))
                    );
                }
            }
        }
    }

    #[test]
    fn half_turns_kick_the_way_that_the_piece_points() {
        let half = |from| kicks(Piece::T, from, Turn::Half);
        assert!(half(Rotation::Spawn).eq([(0, 0), (0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)]));
        assert!(half(Rotation::Right).eq([(0, 0), (1, 0), (1, 2), (1, 1), (0, 2), (0, 1)]));
        assert!(half(Rotation::Half).eq(half(Rotation::Spawn).map(|(x, y)| (-x, -y))));
        assert!(half(Rotation::Left).eq(half(Rotation::Right).map(|(x, y)| (-x, y))));
    }
}
