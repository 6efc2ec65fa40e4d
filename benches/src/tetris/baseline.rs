//! Placement search as one would first write it: one position at a time, on rows of bits.

use tetris::{Board, Piece, Placement, Rotation};

const ROTATIONS: [Rotation; 4] = [Rotation::Spawn, Rotation::Right, Rotation::Half, Rotation::Left];
const ROWS: usize = 64;

/// The SRS kicks of a clockwise turn, from each rotation.
type Kicks = [[(i8, i8); 5]; 4];

/// The same for every piece but the I, which this baseline is not asked about.
const KICKS: Kicks = {
    let to_right = [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)];
    let from_right = [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)];
    let to_left = [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)];
    let from_left = [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)];
    [to_right, from_right, to_left, from_left]
};

/// Where the bottom left of a J, L or T lies from its centre, in each rotation.
const CORNERS: [(i8, i8); 4] = [(-1, 0), (0, -1), (-1, -1), (-1, -1)];

/// A rotation, and the column and row of the centre.
type Position = (usize, i8, i8);

pub(super) struct Well {
    rows: [u16; ROWS],
    width: i8,
}

impl Well {
    pub fn new(board: &Board) -> Self {
        let width = board.width() as i8;
        let row = |y| (0..width).map(|x| u16::from(board.block(x, y as i8).is_some()) << x).sum();
        Self { rows: std::array::from_fn(row), width }
    }

    fn is_free(&self, x: i8, y: i8) -> bool {
        (0..self.width).contains(&x)
            && self.rows.get(y as usize).is_some_and(|row| row >> x & 1 == 0)
    }

    /// Counts the placements of a J, L or T. `open` is scratch space.
    pub fn count(&self, piece: Piece, start_row: i8, open: &mut Vec<Position>) -> u64 {
        let shapes: [_; 4] = std::array::from_fn(|r| {
            Placement::new(piece, ROTATIONS[r], CORNERS[r].0, CORNERS[r].1).cells()
        });
        let fits =
            |&(r, x, y): &Position| shapes[r].iter().all(|(dx, dy)| self.is_free(x + dx, y + dy));
        let mut seen = [[0_u16; ROWS]; 4];
        let mut visit = |position: Option<Position>, open: &mut Vec<Position>| {
            if let Some((r, x, y)) = position
                && seen[r][y as usize] >> x & 1 == 0
            {
                seen[r][y as usize] |= 1 << x;
                open.push((r, x, y));
            }
        };

        visit(Some((0, (self.width - 1) / 2, start_row)).filter(fits), open);
        let mut resting = 0;
        while let Some((r, x, y)) = open.pop() {
            let (after, before) = ((r + 1) % 4, (r + 3) % 4);
            let down = Some((r, x, y - 1)).filter(fits);
            resting += u64::from(down.is_none());
            visit(down, open);
            visit(Some((r, x - 1, y)).filter(fits), open);
            visit(Some((r, x + 1, y)).filter(fits), open);
            visit(KICKS[r].iter().map(|(dx, dy)| (after, x + dx, y + dy)).find(fits), open);
            visit(KICKS[before].iter().map(|(dx, dy)| (before, x - dx, y - dy)).find(fits), open);
        }
        resting
    }
}
