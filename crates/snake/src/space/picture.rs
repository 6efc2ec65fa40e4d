//! What the observations of a snake alone and in the arena share.

use alloc::sync::Arc;

use grid_core::{
    Direction, Pos,
    spaces::{Layout, Writer},
};

use crate::{Board, Cell, body::Body};

pub(crate) const WAYS: usize = Direction::CLOCKWISE.len();

pub(crate) const WALL: u8 = 1;
pub(crate) const FOOD: u8 = 2;
pub(crate) const HEAD: u8 = 4;
/// The first of four codes, one for each way that a segment may go next.
pub(crate) const BODY: u8 = 5;

/// The codes of a map's walls and portals, which every observation starts from.
#[derive(Clone, Debug)]
pub(crate) struct Backdrop {
    codes: Arc<[u8]>,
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
        Self { highest_code: codes.iter().copied().fold(last_code, u8::max), codes }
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
        cells.copy_from_slice(&self.codes);
        cells
    }
}

#[inline]
pub(crate) fn draw_snake(cells: &mut [u8], board: &Board, body: &Body, [head, first_way]: [u8; 2]) {
    let mut ahead = body.head();
    cells[ahead.index()] = head;
    for segment in body.iter().skip(1) {
        // With no branch, since nothing foretells how a body bends.
        let leads_on = |way| u8::from(board.exit(segment, way) == Some(ahead)) << way as u8;
        let ways = Direction::CLOCKWISE.into_iter().fold(0, |ways, way| ways | leads_on(way));
        cells[segment.index()] = first_way + ways.trailing_zeros() as u8;
        ahead = segment;
    }
}

/// On which sides of the head the nearest food lies, clockwise from up.
#[inline]
pub(crate) fn food_sides(head: Pos, foods: impl Iterator<Item = Pos>) -> [bool; WAYS] {
    let food = foods.min_by_key(|food| food.distance(head)).unwrap_or(head);
    [food.y < head.y, food.x > head.x, food.y > head.y, food.x < head.x]
}
