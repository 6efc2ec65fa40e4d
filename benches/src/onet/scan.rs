//! The baseline: scanning cell by cell for straight, L, Z and U routes.

use onet_path::{Board, Kind, Pair, Pos};

/// A board as bytes, with its margin round it; 0 is an empty cell.
pub(super) struct ScanBoard {
    cells: Vec<u8>,
    width: i16,
    height: i16,
}

/// The cells of each kind. It is reused, so that listing pairs does not allocate.
pub(super) type Groups = Vec<Vec<Pos>>;

impl ScanBoard {
    pub(super) fn of(board: &Board) -> Self {
        let (width, height) = (board.size().width as i16, board.size().height as i16);
        let framed = (-1..=height).flat_map(|y| (-1..=width).map(move |x| Pos::new(x, y)));
        let cells = framed.map(|pos| board.get(pos).map_or(0, Kind::get)).collect();
        Self { cells, width, height }
    }

    /// Empty groups for boards like this one.
    pub(super) fn groups(kinds: u8) -> Groups {
        vec![Vec::new(); usize::from(kinds) + 1]
    }

    #[inline]
    fn at(&self, x: i16, y: i16) -> u8 {
        self.cells[(y + 1) as usize * (self.width + 2) as usize + (x + 1) as usize]
    }

    #[inline]
    fn row_is_clear(&self, y: i16, x1: i16, x2: i16) -> bool {
        (x1.min(x2) + 1..x1.max(x2)).all(|x| self.at(x, y) == 0)
    }

    #[inline]
    fn column_is_clear(&self, x: i16, y1: i16, y2: i16) -> bool {
        (y1.min(y2) + 1..y1.max(y2)).all(|y| self.at(x, y) == 0)
    }

    /// Along the row of `a`, then along the column of `b`.
    #[inline]
    fn row_then_column(&self, a: Pos, b: Pos) -> bool {
        self.at(b.x, a.y) == 0
            && self.row_is_clear(a.y, a.x, b.x)
            && self.column_is_clear(b.x, a.y, b.y)
    }

    #[inline]
    pub(super) fn connects(&self, a: Pos, b: Pos) -> bool {
        if (a.y == b.y && self.row_is_clear(a.y, a.x, b.x))
            || (a.x == b.x && self.column_is_clear(a.x, a.y, b.y))
            || self.row_then_column(a, b)
            || self.row_then_column(b, a)
        {
            return true;
        }
        // A Z or a U is a walk from `a` through empty cells, and an L from there.
        for step in [-1, 1] {
            let mut x = a.x + step;
            while (-1..=self.width).contains(&x) && self.at(x, a.y) == 0 {
                if self.row_then_column(b, Pos::new(x, a.y)) {
                    return true;
                }
                x += step;
            }
            let mut y = a.y + step;
            while (-1..=self.height).contains(&y) && self.at(a.x, y) == 0 {
                if self.row_then_column(Pos::new(a.x, y), b) {
                    return true;
                }
                y += step;
            }
        }
        false
    }

    pub(super) fn pairs(&self, groups: &mut Groups, out: &mut Vec<Pair>) {
        groups.iter_mut().for_each(Vec::clear);
        for y in 0..self.height {
            for x in 0..self.width {
                match self.at(x, y) {
                    0 => {}
                    kind => groups[usize::from(kind)].push(Pos::new(x, y)),
                }
            }
        }
        for group in groups {
            for (index, &a) in group.iter().enumerate() {
                for &b in &group[index + 1..] {
                    if self.connects(a, b) {
                        out.push((a, b));
                    }
                }
            }
        }
    }
}
