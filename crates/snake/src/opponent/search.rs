//! Breadth-first search beyond one move, which knows when the tails will have left each cell.

use alloc::vec::Vec;

use grid_core::Direction;

use super::picture::{Picture, Scene};
use crate::cell_set::CellId;

/// No search visits more cells, so that a huge map costs no more than a large one.
const MOST_VISITS: usize = 4096;

/// What lies beyond a move.
#[derive(Clone, Copy, Debug)]
pub(super) struct Prospect {
    /// The cells that the pilot reaches, and reaches first.
    pub(super) room: u32,
    /// The moves to the nearest food among them.
    pub(super) food: Option<u32>,
}

#[derive(Clone, Copy, Debug)]
struct Visit {
    cell: CellId,
    is_own: bool,
    moves: u32,
    /// For how many moves food on the way holds the tail back.
    delay: u32,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Search {
    seen: Vec<bool>,
    visits: Vec<Visit>,
}

impl Search {
    /// Spreads from the cell of the next move until it has found food and `enough` room.
    pub(super) fn alone(
        &mut self,
        scene: &Scene,
        picture: &Picture,
        first: CellId,
        enough: u32,
    ) -> Prospect {
        self.begin(scene, first);
        self.spread(scene, picture, enough)
    }

    /// Spreads from the cell of the next move, while each rival spreads from its head.
    pub(super) fn against_rivals(
        &mut self,
        scene: &Scene,
        picture: &Picture,
        first: CellId,
    ) -> Prospect {
        self.begin(scene, first);
        for head in &picture.heads {
            let visit = Visit { cell: head.cell, is_own: false, moves: 0, delay: 0 };
            self.expand(scene, picture, visit);
        }
        // Rivals go first in each wave, so a cell that both reach at once is not counted.
        self.visits.rotate_left(1);
        self.spread(scene, picture, u32::MAX)
    }

    fn begin(&mut self, scene: &Scene, first: CellId) {
        self.seen.clear();
        self.seen.resize(scene.board.size().area(), false);
        self.seen[first.index()] = true;
        self.visits.clear();
        self.visits.push(Visit { cell: first, is_own: true, moves: 1, delay: 0 });
    }

    fn spread(&mut self, scene: &Scene, picture: &Picture, enough: u32) -> Prospect {
        let mut prospect = Prospect { room: 0, food: None };
        for index in 0..MOST_VISITS {
            let Some(&(mut visit)) = self.visits.get(index) else { break };
            if visit.is_own {
                prospect.room += 1;
                if prospect.food.is_none() && picture.has_food(visit.cell) {
                    prospect.food = Some(visit.moves);
                    visit.delay = scene.growth;
                }
                if prospect.room >= enough && (prospect.food.is_some() || picture.foods.is_empty())
                {
                    break;
                }
            }
            self.expand(scene, picture, visit);
        }
        prospect
    }

    #[inline]
    fn expand(&mut self, scene: &Scene, picture: &Picture, from: Visit) {
        let moves = from.moves + 1;
        for way in Direction::CLOCKWISE {
            let Some(cell) = scene.exit(from.cell, way, moves) else { continue };
            let opens_at = picture.opens_at[cell.index()];
            if !self.seen[cell.index()] && (opens_at == 0 || moves >= opens_at + from.delay) {
                self.seen[cell.index()] = true;
                self.visits.push(Visit { cell, moves, ..from });
            }
        }
    }
}
