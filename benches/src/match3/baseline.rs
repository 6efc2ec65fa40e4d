//! Chains and swaps the way one would write them first: on an array of bytes, cell by cell.

use match3::{Board, Pos};

const EMPTY: u8 = 0;

/// A square board of kind numbers, by row and then by column.
#[derive(Clone)]
pub(super) struct Plain<const SIDE: usize>([[u8; SIDE]; SIDE]);

/// Some cells, as a bit for each in every row.
pub(super) struct Marks<const SIDE: usize> {
    rows: [u16; SIDE],
}

impl<const SIDE: usize> Marks<SIDE> {
    const NONE: Self = Self { rows: [0; SIDE] };

    fn mark(&mut self, x: usize, y: usize) {
        self.rows[y] |= 1 << x;
    }

    pub fn is_empty(&self) -> bool {
        self.rows == Self::NONE.rows
    }

    pub fn cells(&self) -> impl Iterator<Item = Pos> {
        let all = (0..SIDE).flat_map(|y| (0..SIDE).map(move |x| (x, y)));
        all.filter(|&(x, y)| (self.rows[y] >> x) & 1 == 1).map(|(x, y)| pos(x, y))
    }
}

fn pos(x: usize, y: usize) -> Pos {
    Pos::new(x as i16, y as i16)
}

impl<const SIDE: usize> Plain<SIDE> {
    pub fn copy_of(board: &Board) -> Self {
        let number = |x, y| board.get(pos(x, y)).map_or(EMPTY, match3::Kind::get);
        Self(std::array::from_fn(|y| std::array::from_fn(|x| number(x, y))))
    }

    /// One run-length pass over the rows, and one over the columns.
    pub fn matched(&self) -> Marks<SIDE> {
        let mut marks = Marks::NONE;
        for line in 0..SIDE {
            Self::find_runs(|x| self.0[line][x], |x| marks.mark(x, line));
            Self::find_runs(|y| self.0[y][line], |y| marks.mark(line, y));
        }
        marks
    }

    fn find_runs(kind: impl Fn(usize) -> u8, mut mark: impl FnMut(usize)) {
        let mut start = 0;
        for end in 1..=SIDE {
            if end == SIDE || kind(end) != kind(start) {
                if end - start >= 3 && kind(start) != EMPTY {
                    (start..end).for_each(&mut mark);
                }
                start = end;
            }
        }
    }

    /// The cells that swap with the one to their right, and those that swap with the one below.
    pub fn swaps(&mut self) -> [Marks<SIDE>; 2] {
        let (mut right, mut down) = (Marks::NONE, Marks::NONE);
        for y in 0..SIDE {
            for x in 0..SIDE {
                if x + 1 < SIDE && self.try_swap((x, y), (x + 1, y)) {
                    right.mark(x, y);
                }
                if y + 1 < SIDE && self.try_swap((x, y), (x, y + 1)) {
                    down.mark(x, y);
                }
            }
        }
        [right, down]
    }

    /// Swaps, looks only round the two cells, and swaps back.
    fn try_swap(&mut self, (ax, ay): (usize, usize), (bx, by): (usize, usize)) -> bool {
        let (a, b) = (self.0[ay][ax], self.0[by][bx]);
        if a == b || a == EMPTY || b == EMPTY {
            return false;
        }
        (self.0[ay][ax], self.0[by][bx]) = (b, a);
        let chains = self.in_chain(ax, ay) || self.in_chain(bx, by);
        (self.0[ay][ax], self.0[by][bx]) = (a, b);
        chains
    }

    fn in_chain(&self, x: usize, y: usize) -> bool {
        let kind = self.0[y][x];
        Self::run_through(x, |x| self.0[y][x] == kind) >= 3
            || Self::run_through(y, |y| self.0[y][x] == kind) >= 3
    }

    fn run_through(middle: usize, alike: impl Fn(usize) -> bool) -> usize {
        let before = (0..middle).rev().take_while(|&at| alike(at)).count();
        let after = (middle + 1..SIDE).take_while(|&at| alike(at)).count();
        before + 1 + after
    }
}
