//! Counting the fewest strokes without finding them. It runs as each piece locks, so it moves all
//! the columns of a rotation at once, as the bits of a number.

use grid_core::Named;

use crate::{
    Piece, Placement, Rotation,
    kicks::{self, Turn, Turning},
};

/// For each rotation, a bit for each column that the piece's leftmost cells may be in.
type Places = [u32; 4];

/// The fewest strokes that bring a new piece above a place within an open well.
pub(super) fn fewest(target: Placement, well_width: u8, turning: Turning) -> u32 {
    let piece = target.piece;
    let last_column = |rotation| well_width as i8 - piece.shape(rotation).width;
    let within: Places = core::array::from_fn(|index| (2 << last_column(Rotation::ALL[index])) - 1);
    let distinct = piece.distinct_rotations();
    let first_alike = target.canonical().rotation as usize;

    let mut reached = [1 << Placement::centred(piece, well_width, 0).column, 0, 0, 0];
    let mut strokes = 0;
    // A new piece has room to turn every way and then to shift anywhere, so this ends.
    while !reached[first_alike..].iter().step_by(distinct).any(|it| it >> target.column & 1 != 0) {
        reached = after_one_stroke(piece, reached, within, turning);
        strokes += 1;
    }
    strokes
}

fn after_one_stroke(piece: Piece, reached: Places, within: Places, turning: Turning) -> Places {
    let mut next = reached;
    for (from, &rotation) in Rotation::ALL.iter().enumerate().filter(|&(it, _)| reached[it] != 0) {
        let walls = 1 | 1 << within[from].ilog2();
        next[from] |= (reached[from] << 1 | reached[from] >> 1 | walls) & within[from];
        for turn in Turn::ALL {
            let (to, mut unturned) = (turn.applied_to(rotation) as usize, reached[from]);
            for test in 0..turning.tests(turn) {
                let (dx, _) = kicks::displacement(piece, rotation, turn, test);
                let turned = shifted(unturned, dx) & within[to];
                next[to] |= turned;
                unturned &= !shifted(turned, -dx);
                if unturned == 0 {
                    break;
                }
            }
        }
    }
    next
}

/// What leaves by the left wall comes round to the top bits, far beyond the right one.
const fn shifted(columns: u32, dx: i8) -> u32 {
    columns.rotate_left(dx as u32)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Finesse, stack::Stack};

    #[test]
    fn the_count_is_that_of_the_shortest_keys_for_every_place_in_every_well() {
        let shapes = Piece::ALL.iter().flat_map(|&it| Rotation::ALL.iter().map(move |&r| (it, r)));
        for (piece, rotation) in shapes {
            for (width, turning) in
                (4..=16).flat_map(|it| [(it, Turning::Classic), (it, Turning::SrsWithHalf)])
            {
                for column in 0..=width as i8 - piece.shape(rotation).width {
                    let place = Placement::new(piece, rotation, column, 0);
                    let keys =
                        Finesse::new(&Stack::empty(width), place, 0, turning).shortest_keys();
                    let found = fewest(place, width, turning) as usize;
                    assert_eq!(Some(found), keys.map(|keys| keys.len()), "{place:?} in {width}");
                }
            }
        }
    }
}
