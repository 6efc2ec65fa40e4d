//! A board up to 16×16, in the form that suits vectors.

use grid_core::{
    Pos,
    simd::fearless_simd::{prelude::*, u8x16, u16x16, u64x8},
};

use crate::{Board, Kind, occupancy::Axis};

/// The longest side of such a board.
pub(super) const SIDE: usize = 16;

/// 16 times a cell's row, plus its column.
pub(super) type Cell = u8;

#[inline(always)]
pub(super) fn pos_of(cell: Cell) -> Pos {
    /// A load is quicker than the shifts.
    static POSITIONS: [Pos; SIDE * SIDE] = {
        let mut positions = [Pos::new(0, 0); SIDE * SIDE];
        let mut cell = 0;
        while cell < SIDE * SIDE {
            positions[cell] = Pos::new((cell % SIDE) as i16, (cell / SIDE) as i16);
            cell += 1;
        }
        positions
    };
    POSITIONS[usize::from(cell)]
}

/// The first 16 lines of a board, without their margin.
#[inline(always)]
pub(super) fn narrowed<S: Simd>(simd: S, line: impl Fn(u8) -> u64) -> u16x16<S> {
    let first = u64x8::from_fn(simd, |index| line(1 + index as u8));
    let second = u64x8::from_fn(simd, |index| line(9 + index as u8));
    let (first, second) = (first.narrow(second) >> 1).split();
    first.narrow(second)
}

/// The tile on each [`Cell`].
type Tiles = [Option<Kind>; SIDE * SIDE];

pub(super) struct SmallBoard<'a, S: Simd> {
    /// By [`Cell`]. Those that are off the board mean nothing.
    tiles: &'a [Option<Kind>],
    pub height: usize,
    /// The tiles of each row that have a tile or stone on all four sides.
    pub walled_in: u16x16<S>,
    /// The other tiles of each row.
    pub exposed: u16x16<S>,
}

impl<'a, S: Simd> SmallBoard<'a, S> {
    /// A board that is less than 16 wide is copied into `room`.
    #[inline(always)]
    pub fn of(simd: S, board: &'a Board, room: &'a mut Option<Tiles>) -> Self {
        let rows = narrowed(simd, |y| board.occupancy.lines(Axis::Rows).line(y));
        let tiles = match board.stone_bits() {
            Some(stones) => rows & !narrowed(simd, |y| stones.line(Axis::Rows, y)),
            None => rows,
        };
        let (above, below) = (rows.shift_elements_right::<1>(0), rows.shift_elements_left::<1>(0));
        let walled_in = tiles & rows << 1 & rows >> 1 & above & below;
        Self {
            tiles: match usize::from(board.size().width) {
                SIDE => board.cells.cells(),
                _ => room.insert(widened(board)),
            },
            height: board.size().height.into(),
            walled_in,
            exposed: tiles & !walled_in,
        }
    }

    /// The number of a cell's kind, or 0.
    #[inline(always)]
    pub fn kind(&self, cell: Cell) -> u8 {
        self.tiles[usize::from(cell)].map_or(0, Kind::get)
    }

    #[inline(always)]
    pub fn kinds_in_row(&self, y: usize) -> u8x16<S> {
        let row = &self.tiles[y * SIDE..][..SIDE];
        u8x16::from_fn(self.exposed.simd, |x| row[x].map_or(0, Kind::get))
    }
}

fn widened(board: &Board) -> Tiles {
    let mut tiles: Tiles = [None; _];
    for (wide, row) in tiles.chunks_exact_mut(SIDE).zip(board.cells.rows()) {
        wide[..row.len()].copy_from_slice(row);
    }
    tiles
}
