//! A board of blank tiles being cleared.

use alloc::{boxed::Box, vec};

use grid_core::{Grid, Rng};

use super::sight::{all_walks, walk};
use crate::{
    Board, Shift,
    occupancy::{Occupancy, Spot},
    stones::Stones,
};

/// How often a pair is guessed at among stones, before every tile is asked for one.
const GUESSES: usize = 16;
/// A tile's partner is drawn from so many, since a sparse board has thousands of walks.
const PARTNERS_TO_DRAW_FROM: usize = 8;

#[derive(Clone, Copy, Debug, Default)]
struct Tile {
    origin: Spot,
    /// Where it stood at the last snapshot.
    lately: Spot,
    now: Spot,
}

/// The memory that a [`Playout`] borrows.
#[derive(Debug)]
pub(super) struct Tracker {
    /// Those still on the board come first.
    tiles: Box<[Tile]>,
    /// For each occupied cell, the index of its tile.
    indices: Grid<u16>,
}

impl Clone for Tracker {
    fn clone(&self) -> Self {
        Self { tiles: self.tiles.clone(), indices: self.indices.clone() }
    }

    fn clone_from(&mut self, source: &Self) {
        self.tiles.clone_from(&source.tiles);
        self.indices.clone_from(&source.indices);
    }
}

impl Tracker {
    pub(super) fn for_board(board: &Board) -> Self {
        let tiles = vec![Tile::default(); board.tiles_left() as usize].into();
        Self { tiles, indices: board.grid().map(|_| 0) }
    }

    /// Where the tiles started that the last playout left, if it left so many.
    pub(super) fn origins_of_last(&self, tiles: usize) -> impl Iterator<Item = Spot> {
        self.tiles[..tiles].iter().map(|tile| tile.origin)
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
///
/// Dealing with and without stones share its methods. The busiest are always inlined, since with
/// two callers the compiler would not, and a deal would take 5% more instructions.
pub(super) struct Playout<'a> {
    occupancy: Occupancy,
    snapshot: Occupancy,
    stones: Option<&'a Stones>,
    tracker: &'a mut Tracker,
    tiles_left: usize,
}

impl<'a> Playout<'a> {
    pub(super) fn new(board: &'a Board, tracker: &'a mut Tracker) -> Self {
        for (index, (pos, _)) in (0..).zip(board.tiles()) {
            let spot = Spot::of(pos);
            tracker.place(index, Tile { origin: spot, lately: spot, now: spot });
        }
        Self {
            occupancy: board.occupancy().clone(),
            snapshot: board.occupancy().clone(),
            stones: board.stone_bits(),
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
    #[inline(always)]
    pub(super) fn joined_lately(&self, a: Spot, b: Spot) -> bool {
        self.snapshot.joins(self.tracker.at(a).1.lately, self.tracker.at(b).1.lately)
    }

    #[inline(always)]
    pub(super) fn remove(&mut self, a: Spot, b: Spot, shift: Shift) {
        for spot in [a, b] {
            self.tiles_left -= 1;
            self.tracker.place(self.tracker.at(spot).0, self.tracker.tiles[self.tiles_left]);
            self.occupancy.toggle(spot);
        }
        shift.apply(&mut self.occupancy, self.stones, |from, now| {
            let (index, tile) = self.tracker.at(from);
            self.tracker.place(index, Tile { now, ..tile });
        });
        self.occupancy.refresh();
    }

    /// Two random tiles that a path joins, on a board with no stone.
    ///
    /// Among two or more tiles there always are such: two that follow each other in a row or, if
    /// no row has two, those of the top two occupied rows.
    pub(super) fn draw_pair(&self, rng: &mut Rng) -> (Spot, Spot) {
        loop {
            if let Some(pair) = self.guess_pair(rng) {
                return pair;
            }
        }
    }

    /// Two random tiles that a path joins, unless stones part them all.
    pub(super) fn draw_pair_among_stones(&self, rng: &mut Rng) -> Option<(Spot, Spot)> {
        (0..GUESSES)
            .find_map(|_| self.guess_pair(rng).filter(|&(_, b)| !self.is_stone(b)))
            .or_else(|| self.find_pair(|_| true, rng))
    }

    /// A tile whose origin is `wanted` and a partner for it, if any such tile has one.
    pub(super) fn find_pair(
        &self,
        wanted: impl Fn(Spot) -> bool,
        rng: &mut Rng,
    ) -> Option<(Spot, Spot)> {
        let tiles = &self.tracker.tiles[..self.tiles_left];
        let (before, after) = tiles.split_at(rng.index(tiles.len()));
        after.iter().chain(before).filter(|tile| wanted(tile.origin)).find_map(|tile| {
            let ends = all_walks(&self.occupancy, tile.now);
            let partners = ends.filter(|&end| end != tile.now && !self.is_stone(end));
            let mut drawn = None;
            for (seen, partner) in (1..=PARTNERS_TO_DRAW_FROM).zip(partners) {
                if rng.index(seen) == 0 {
                    drawn = Some((tile.now, partner));
                }
            }
            drawn
        })
    }

    /// On a sparse board two random tiles are often a pair, and on a crowded one the ends of a
    /// walk are. A walk may end on a stone.
    #[inline(always)]
    fn guess_pair(&self, rng: &mut Rng) -> Option<(Spot, Spot)> {
        let (a, guess) = (self.draw_tile(rng), self.draw_tile(rng));
        if a != guess && self.occupancy.joins(a, guess) {
            return Some((a, guess));
        }
        walk(&self.occupancy, a, rng).filter(|&b| b != a).map(|b| (a, b))
    }

    fn draw_tile(&self, rng: &mut Rng) -> Spot {
        self.tracker.tiles[rng.index(self.tiles_left)].now
    }

    fn is_stone(&self, spot: Spot) -> bool {
        self.stones.is_some_and(|stones| stones.has(spot))
    }
}
