//! Where the snakes start.
//!
//! They stand at equal gaps on a track just inside the edge, and all go clockwise. On a built-in
//! map the track is 60 cells long, which any number of seats divides.

use alloc::{vec, vec::Vec};
use core::iter;

use grid_core::{Direction, Pos, Size};

use super::{ArenaConfigError, Place};
use crate::{
    Board,
    cell_set::{CellId, CellSet},
    start::Start,
};

/// The cells between the edge and the track.
const MARGIN: i16 = 2;
/// The free cells ahead of each snake, so that its player has time to turn.
const RUNWAY: usize = 4;

/// The largest part of the floor whose cells all lead to one another.
pub(super) fn main_region(board: &Board) -> CellSet {
    let (mut seen, mut largest) = (CellSet::empty(board.size()), Vec::new());
    for first in board.size().positions().filter_map(|pos| board.floor_at(pos)) {
        if seen.contains(first) {
            continue;
        }
        seen.insert(first);
        let (mut region, mut done) = (vec![first], 0);
        while let Some(&cell) = region.get(done) {
            for (_, next) in board.exits(cell) {
                if !seen.contains(next) {
                    seen.insert(next);
                    region.push(next);
                }
            }
            done += 1;
        }
        if region.len() > largest.len() {
            largest = region;
        }
    }
    let mut region = CellSet::empty(board.size());
    largest.into_iter().for_each(|cell| region.insert(cell));
    region
}

/// The starts that a config gives.
pub(super) fn given(board: &Board, places: &[Place]) -> Result<Vec<Start>, ArenaConfigError> {
    let mut taken = CellSet::empty(board.size());
    let start = |&Place { head: at, facing, length }| {
        let start = board.floor_at(at).map(|head| Start { head, facing, length: length.into() });
        let start = start
            .filter(|start| all_free(start.cells(board), start.length, &taken))
            .ok_or(ArenaConfigError::BadPlace { at })?;
        start.cells(board).for_each(|cell| taken.insert(cell));
        Ok(start)
    };
    places.iter().map(start).collect()
}

/// A start for each seat, as near to its point of the track as the walls allow.
pub(super) fn spread(
    board: &Board,
    region: &CellSet,
    seats: usize,
    length: usize,
) -> Result<Vec<Start>, ArenaConfigError> {
    let (track, cells) = (track(board.size()), length + RUNWAY);
    let mut taken = CellSet::empty(board.size());
    let start = |index: usize| {
        let (point, way) = track[index * track.len() / seats];
        let mut nearest = None;
        for head in region.iter() {
            for facing in [way, way.turned_right(), way.turned_left(), way.opposite()] {
                let start = Start { head, facing, length };
                let offset = offset(point, way, board.pos(head), facing);
                if nearest.is_none_or(|(least, _)| offset < least)
                    && all_free(lane(board, start), cells, &taken)
                {
                    nearest = Some((offset, start));
                }
            }
        }
        let (_, start) = nearest.ok_or(ArenaConfigError::NoRoom { seats, room: index, cells })?;
        lane(board, start).for_each(|cell| taken.insert(cell));
        Ok(start)
    };
    (0..seats).map(start).collect()
}

/// The free cells ahead of a start, the nearest first.
pub(super) fn runway(board: &Board, start: Start) -> impl Iterator<Item = CellId> {
    let ahead = iter::successors(Some(start.head), move |&cell| board.exit(cell, start.facing));
    let own = move |cell| start.cells(board).any(|segment| segment == cell);
    ahead.skip(1).take(RUNWAY).take_while(move |&cell| !own(cell))
}

fn lane(board: &Board, start: Start) -> impl Iterator<Item = CellId> {
    start.cells(board).chain(runway(board, start))
}

fn all_free(cells: impl Iterator<Item = CellId>, wanted: usize, taken: &CellSet) -> bool {
    cells.take_while(|&cell| !taken.contains(cell)).count() == wanted
}

/// Its cells from the top left, each with the way on.
fn track(size: Size) -> Vec<(Pos, Direction)> {
    let mut pos = Pos::new(MARGIN, MARGIN);
    let mut track = Vec::new();
    for way in [Direction::Right, Direction::Down, Direction::Left, Direction::Up] {
        let side = if way.is_horizontal() { size.width } else { size.height };
        for _ in 1..side as i16 - 2 * MARGIN {
            track.push((pos, way));
            pos = pos.step(way);
        }
    }
    track
}

/// How far a start is from a point of the track. Ties are settled as seen from that point, so that
/// a map which is the same when turned gets starts that are too.
fn offset(point: Pos, way: Direction, head: Pos, facing: Direction) -> (u32, i16, i16) {
    let along = |way: Direction| {
        let (dx, dy) = way.delta();
        (head.x - point.x) * dx + (head.y - point.y) * dy
    };
    let for_turning = if facing == way { 0 } else { 3 };
    (point.distance(head) + for_turning, along(way), along(way.turned_left()))
}
