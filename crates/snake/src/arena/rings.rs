//! The walls that close in, one ring of cells at a time. Ring 0 lies along the edge.

use alloc::vec::Vec;

use grid_core::{Direction, Pos, Size};

use crate::{
    Board,
    cell_set::{CellId, CellSet},
};

/// For how many moves a ring is marked before it closes.
const WARNING_MOVES: u32 = 21;

#[derive(Debug)]
pub(super) struct Rings {
    after: u32,
    every: u32,
    count: u16,
    /// For each number of closed rings, the cells that are left for food.
    open: Vec<CellSet>,
    /// For each cell and direction, the last move that the rings allow that way.
    last_moves: Vec<[u32; 4]>,
}

impl Rings {
    pub(super) fn new(board: &Board, mut region: CellSet, (after, every): (u16, u16)) -> Self {
        let size = board.size();
        let count = size.width.min(size.height).div_ceil(2);
        let (after, every) = (u32::from(after), u32::from(every));
        let mut open = Vec::from([region.clone()]);
        for ring in 0..count {
            let closed = size.positions().filter(|&pos| ring_of(size, pos) == ring);
            closed.filter_map(|pos| board.floor_at(pos)).for_each(|cell| region.remove(cell));
            open.push(region.clone());
        }
        let last_move = |from: Pos, way| {
            if board.floor_at(from).is_none() {
                return 0;
            }
            // A pair of portals shuts with the first of its ends.
            let passage = board.passage(from, way);
            let (entry, exit) = passage.portals.unwrap_or((passage.end, passage.end));
            let rings = [entry, exit, passage.end].map(|pos| ring_of(size, pos));
            after + every * u32::from(rings[0].min(rings[1]).min(rings[2])) - 1
        };
        let ways = |from| Direction::CLOCKWISE.map(|way| last_move(from, way));
        Self { after, every, count, open, last_moves: size.positions().map(ways).collect() }
    }

    /// How many rings are closed once so many moves are made.
    pub(super) fn closed(&self, moves: u32) -> u16 {
        let closed = moves.checked_sub(self.after).map_or(0, |since| since / self.every + 1);
        closed.min(self.count.into()) as u16
    }

    /// The move with which the next ring closes, if one is left.
    pub(super) fn next_closing(&self, moves: u32) -> Option<u32> {
        let closed = self.closed(moves);
        (closed < self.count).then(|| self.after + self.every * u32::from(closed))
    }

    pub(super) fn is_warning(&self, moves: u32) -> bool {
        self.next_closing(moves).is_some_and(|due| due - moves <= WARNING_MOVES)
    }

    /// The cells on which food may lie.
    pub(super) fn open(&self, moves: u32) -> &CellSet {
        &self.open[usize::from(self.closed(moves))]
    }

    /// The open cells that are not about to close.
    pub(super) fn lasting(&self, moves: u32) -> &CellSet {
        &self.open[usize::from(self.closed(moves)) + usize::from(self.is_warning(moves))]
    }

    /// Whether the move of this number may go this way.
    pub(super) fn allow(&self, from: CellId, way: Direction, number: u32) -> bool {
        number <= self.last_moves[from.index()][way as usize]
    }

    pub(super) fn last_moves(&self) -> &[[u32; 4]] {
        &self.last_moves
    }
}

/// A cell off the board counts as ring 0.
pub(super) fn ring_of(size: Size, pos: Pos) -> u16 {
    let (right, bottom) = (size.width as i16 - 1, size.height as i16 - 1);
    let across = pos.x.min(right.saturating_sub(pos.x));
    let down = pos.y.min(bottom.saturating_sub(pos.y));
    across.min(down).max(0) as u16
}
