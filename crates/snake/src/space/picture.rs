//! What the observations of a snake alone and in the arena share.

use alloc::sync::Arc;

use grid_core::{
    Direction, Pos,
    spaces::{Layout, Writer},
};

use crate::{Board, Cell, body::Body, cell_set::CellId};

pub(crate) const WAYS: usize = Direction::CLOCKWISE.len();

pub(crate) const WALL: u8 = 1;
pub(crate) const FOOD: u8 = 2;
pub(crate) const HEAD: u8 = 4;
/// The first of four codes, one for each way that a segment may go next.
pub(crate) const BODY: u8 = 5;

const LANE_BITS: u32 = u16::BITS;
const EACH_LANE: u64 = 0x0001_0001_0001_0001;

/// A map as every observation starts from it, and as snakes are drawn on it.
#[derive(Clone, Debug)]
pub(crate) struct Backdrop {
    /// Those of its walls and portals.
    codes: Arc<[u8]>,
    is_all_floor: bool,
    /// For each cell and way, the cell that a move leads to, or else the cell itself. They are 16
    /// bits each, with the first way lowest, so that all four can be compared at once.
    exits: Arc<[u64]>,
    highest_code: u8,
}

impl Backdrop {
    /// The portals take the codes after `last_code`.
    pub(crate) fn new(board: &Board, last_code: u8) -> Self {
        let code = |(_, cell)| match cell {
            Cell::Floor => 0,
            Cell::Wall => WALL,
            Cell::Portal(portal) => last_code + portal.number(),
        };
        let codes: Arc<[u8]> = board.iter().map(code).collect();
        let exits = (0..codes.len()).map(CellId::new).map(|cell| {
            let exits = Direction::CLOCKWISE.map(|way| board.exit(cell, way).unwrap_or(cell));
            exits.iter().rev().fold(0, |word, exit| word << LANE_BITS | exit.index() as u64)
        });
        Self {
            exits: exits.collect(),
            is_all_floor: codes.iter().all(|&code| code == 0),
            highest_code: codes.iter().copied().fold(last_code, u8::max),
            codes,
        }
    }

    /// The parts that both observations begin with.
    pub(crate) fn layout(&self, board: &Board) -> Layout {
        let shape = [board.size().height.into(), board.size().width.into()];
        Layout::default()
            .codes("cells", shape, self.highest_code)
            .flags("facing", [WAYS])
            .flags("safe", [WAYS])
            .flags("food", [WAYS])
            .amounts("growing", [1], u8::MAX)
    }

    /// Writes the cells, and returns them to be drawn on.
    #[inline]
    pub(crate) fn write<'a>(&self, out: &mut Writer<'a>) -> &'a mut [u8] {
        let cells = out.take(self.codes.len());
        if !self.is_all_floor {
            cells.copy_from_slice(&self.codes);
        }
        cells
    }

    #[inline]
    pub(crate) fn draw_snake(&self, cells: &mut [u8], body: &Body, [head, first_way]: [u8; 2]) {
        let mut ahead = body.head();
        cells[ahead.index()] = head;
        for segment in body.iter().skip(1) {
            cells[segment.index()] = first_way + self.way_between(segment, ahead);
            ahead = segment;
        }
    }

    /// The first way that leads from one cell to another. It has no branch, since nothing
    /// foretells how a body bends.
    #[inline]
    fn way_between(&self, from: CellId, to: CellId) -> u8 {
        let differences = self.exits[from.index()] ^ (to.index() as u64 * EACH_LANE);
        // The lowest lane that is 0 is the first whose top bit a borrow sets.
        let zeros = differences.wrapping_sub(EACH_LANE) & !differences & EACH_LANE << 15;
        (zeros.trailing_zeros() / LANE_BITS) as u8
    }
}

/// On which sides of the head the nearest food lies, clockwise from up.
#[inline]
pub(crate) fn food_sides(head: Pos, foods: impl Iterator<Item = Pos>) -> [bool; WAYS] {
    let food = foods.min_by_key(|food| food.distance(head)).unwrap_or(head);
    [food.y < head.y, food.x > head.x, food.y > head.y, food.x < head.x]
}
