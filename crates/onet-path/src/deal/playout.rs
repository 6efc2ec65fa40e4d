//! A board of blank tiles being cleared.

use alloc::{boxed::Box, vec};

use grid_core::{Grid, Rng};

use crate::{
    Board, Shift,
    lines::span,
    occupancy::{Axis, Occupancy, Spot},
};

#[derive(Clone, Copy, Debug, Default)]
struct Tile {
    origin: Spot,
    /// Where it stood at the last snapshot.
    lately: Spot,
    now: Spot,
}

/// The memory that a [`Playout`] borrows.
#[derive(Clone, Debug)]
pub(super) struct Tracker {
    /// Those still on the board come first.
    tiles: Box<[Tile]>,
    /// For each occupied cell, the index of its tile.
    indices: Grid<u16>,
}

impl Tracker {
    pub(super) fn for_board(board: &Board) -> Self {
        let tiles = vec![Tile::default(); board.tiles_left() as usize].into();
        Self { tiles, indices: board.grid().map(|_| 0) }
    }

    fn place(&mut self, index: u16, tile: Tile) {
        self.tiles[usize::from(index)] = tile;
        self.indices[tile.now.pos()] = index;
    }

    fn at(&self, spot: Spot) -> (u16, Tile) {
        let index = self.indices[spot.pos()];
        (index, self.tiles[usize::from(index)])
    }
}

/// Blank tiles that remember where they started.
pub(super) struct Playout<'a> {
    occupancy: Occupancy,
    snapshot: Occupancy,
    tracker: &'a mut Tracker,
    tiles_left: usize,
}

impl<'a> Playout<'a> {
    pub(super) fn new(board: &Board, tracker: &'a mut Tracker) -> Self {
        for (index, (pos, _)) in (0..).zip(board.tiles()) {
            let spot = Spot::of(pos);
            tracker.place(index, Tile { origin: spot, lately: spot, now: spot });
        }
        Self {
            occupancy: board.occupancy().clone(),
            snapshot: board.occupancy().clone(),
            tracker,
            tiles_left: board.tiles_left() as usize,
        }
    }

    /// Where the tile that is now on a spot started.
    pub(super) fn origin(&self, spot: Spot) -> Spot {
        self.tracker.at(spot).1.origin
    }

    pub(super) fn take_snapshot(&mut self) {
        self.snapshot.clone_from(&self.occupancy);
        self.tracker.tiles[..self.tiles_left].iter_mut().for_each(|tile| tile.lately = tile.now);
    }

    /// Whether a path joined these two tiles already at the last snapshot.
    pub(super) fn joined_lately(&self, a: Spot, b: Spot) -> bool {
        self.snapshot.joins(self.tracker.at(a).1.lately, self.tracker.at(b).1.lately)
    }

    pub(super) fn remove(&mut self, a: Spot, b: Spot, shift: Shift) {
        for spot in [a, b] {
            self.tiles_left -= 1;
            self.tracker.place(self.tracker.at(spot).0, self.tracker.tiles[self.tiles_left]);
            self.occupancy.toggle(spot);
        }
        shift.apply(&mut self.occupancy, |from, now| {
            let (index, tile) = self.tracker.at(from);
            self.tracker.place(index, Tile { now, ..tile });
        });
        self.occupancy.refresh();
    }

    /// Two random tiles that a path joins.
    ///
    /// Among two or more tiles there always are such: two that follow each other in a row or, if
    /// no row has two, those of the top two occupied rows. On a sparse board a guess soon finds a
    /// pair, and on a crowded one a walk does.
    pub(super) fn draw_pair(&self, rng: &mut Rng) -> (Spot, Spot) {
        loop {
            let (a, guess) = (self.draw_tile(rng), self.draw_tile(rng));
            if a != guess && self.occupancy.joins(a, guess) {
                return (a, guess);
            }
            if let Some(b) = self.walk(a, rng).filter(|&b| b != a) {
                return (a, b);
            }
        }
    }

    fn draw_tile(&self, rng: &mut Rng) -> Spot {
        self.tracker.tiles[rng.index(self.tiles_left)].now
    }

    /// Goes a random way along a line and a random way across, and turns to the first tile in sight.
    fn walk(&self, from: Spot, rng: &mut Rng) -> Option<Spot> {
        let axis = Axis::BOTH[rng.index(2)];
        let lane = draw_place(self.occupancy.reach(axis, from), rng);
        let turn = axis.spot(axis.locate(from).0, lane);
        let clear = self.occupancy.reach(axis.crossing(), turn);
        // One step more ends on the tile that blocks the lane, which is a partner too.
        let within_sight = clear | clear << 1 | clear >> 1;
        let lines = self.occupancy.lines(axis);
        let line = draw_place(within_sight & span(1, lines.count()), rng);
        let tiles = lines.line(line);
        let place = if rng.below(2) == 0 {
            (tiles & span(0, lane)).checked_ilog2()?
        } else {
            Some(tiles & (!0 << lane)).filter(|&ahead| ahead != 0)?.trailing_zeros()
        };
        Some(axis.spot(line, place as u8))
    }
}

/// One of an unbroken run of bits.
fn draw_place(run: u64, rng: &mut Rng) -> u8 {
    (run.trailing_zeros() + rng.below(run.count_ones())) as u8
}
