//! The board as a pilot believes it to be. A person sees late: new food is not there yet, and a
//! rival is taken to have gone straight on from where it was last seen.

use alloc::{collections::VecDeque, vec::Vec};

use grid_core::{Direction, Millis, matches::Seat};

use crate::{
    Board,
    body::Body,
    cell_set::{CellId, CellSet},
};

/// What is on the screen. Nobody's queued turns are.
pub(crate) struct Scene<'a> {
    pub(crate) board: &'a Board,
    /// The moves made so far.
    pub(crate) moves: u32,
    pub(crate) move_time: Millis,
    pub(crate) body: &'a Body,
    pub(crate) facing: Direction,
    /// For how many moves the tail's cell stays fatal.
    pub(crate) tail_rests: u32,
    pub(crate) growth: u32,
    pub(crate) bonus: Option<CellId>,
    /// By seat; `None` for the pilot's own and for the dead.
    pub(crate) rivals: &'a [Option<Rival<'a>>],
    pub(crate) closing: Option<Closing<'a>>,
}

#[derive(Clone, Copy)]
pub(crate) struct Rival<'a> {
    pub(crate) body: &'a Body,
    pub(crate) facing: Direction,
    pub(crate) tail_rests: u32,
}

/// The arena's closing walls.
#[derive(Clone, Copy)]
pub(crate) struct Closing<'a> {
    /// For each cell and direction, the last move that may go that way.
    pub(crate) last_moves: &'a [[u32; 4]],
    /// The cells that are neither closed nor marked to close.
    pub(crate) lasting: &'a CellSet,
}

impl Scene<'_> {
    /// Where a move leads that is made so many moves from now, the next being 1.
    #[inline]
    pub(super) fn exit(&self, from: CellId, way: Direction, ahead: u32) -> Option<CellId> {
        let is_open =
            |closing: Closing| self.moves + ahead <= closing.last_moves[from.index()][way as usize];
        self.board.exit(from, way).filter(|_| self.closing.is_none_or(is_open))
    }

    pub(super) fn will_last(&self, cell: CellId) -> bool {
        self.closing.is_none_or(|closing| closing.lasting.contains(cell))
    }
}

/// A rival's head, where it is believed to be.
#[derive(Clone, Copy, Debug)]
pub(super) struct Head {
    pub(super) cell: CellId,
    pub(super) facing: Direction,
    pub(super) length: usize,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Picture {
    /// For each cell, the first move from now that may enter it; 0 where no segment lies.
    pub(super) opens_at: Vec<u32>,
    pub(super) heads: Vec<Head>,
    /// The food that has been noticed and is wanted, in the order of the cells.
    pub(super) foods: Vec<CellId>,
    /// The last few looks, oldest first.
    glimpses: VecDeque<Glimpse>,
}

#[derive(Clone, Debug, Default)]
struct Glimpse {
    moves: u32,
    heads: [Option<(CellId, Direction)>; Seat::MOST],
    /// In the order of the cells.
    foods: Vec<CellId>,
}

impl Picture {
    /// Takes in a scene, of whose moves the last `lag` are not yet noticed.
    pub(super) fn look(
        &mut self,
        scene: &Scene,
        foods: &mut dyn Iterator<Item = CellId>,
        lag: u32,
    ) {
        self.remember(scene, foods, lag);
        self.opens_at.clear();
        self.opens_at.resize(scene.board.size().area(), 0);
        self.heads.clear();
        self.foods.clear();
        let (Some(then), Some(now)) = (self.glimpses.front(), self.glimpses.back()) else { return };

        let is_noticed = |cell: &CellId| then.foods.binary_search(cell).is_ok();
        match scene.bonus.filter(is_noticed) {
            Some(bonus) => self.foods.push(bonus),
            None => self.foods.extend(now.foods.iter().copied().filter(is_noticed)),
        }
        self.foods.retain(|&cell| scene.will_last(cell));

        let unseen = (now.moves - then.moves) as usize;
        for (rival, seen) in scene.rivals.iter().zip(then.heads) {
            let (Some(rival), Some((mut cell, facing))) = (rival, seen) else { continue };
            let length = rival.body.len();
            lay(&mut self.opens_at, rival.body, length.saturating_sub(unseen), rival.tail_rests);
            for behind in (0..unseen).rev() {
                cell = scene.board.exit(cell, facing).unwrap_or(cell);
                self.opens_at[cell.index()] =
                    length.saturating_sub(behind) as u32 + rival.tail_rests;
            }
            self.heads.push(Head { cell, facing, length });
        }
        lay(&mut self.opens_at, scene.body, scene.body.len(), scene.tail_rests);
    }

    fn remember(&mut self, scene: &Scene, foods: &mut dyn Iterator<Item = CellId>, lag: u32) {
        let is_same_game = self.opens_at.len() == scene.board.size().area()
            && self.glimpses.back().is_some_and(|last| last.moves < scene.moves);
        if !is_same_game {
            self.glimpses.clear();
        }
        let mut glimpse = Glimpse::default();
        while let Some(old) = self.glimpses.pop_front_if(|old| old.moves + lag < scene.moves) {
            glimpse = old;
        }
        glimpse.moves = scene.moves;
        for (head, rival) in glimpse.heads.iter_mut().zip(scene.rivals) {
            *head = rival.map(|rival| (rival.body.head(), rival.facing));
        }
        glimpse.foods.clear();
        glimpse.foods.extend(foods.chain(scene.bonus));
        glimpse.foods.sort_unstable();
        self.glimpses.push_back(glimpse);
    }

    /// Forgets the food that a rival looks no farther from.
    pub(super) fn give_way(&mut self, scene: &Scene) {
        let distance = |from, to| scene.board.pos(from).distance(scene.board.pos(to));
        self.foods.retain(|&food| {
            let own = distance(scene.body.head(), food);
            self.heads.iter().all(|head| own < distance(head.cell, food))
        });
    }

    #[inline]
    pub(super) fn has_food(&self, cell: CellId) -> bool {
        self.foods.binary_search(&cell).is_ok()
    }
}

/// Marks so many of a body's segments, from its tail.
fn lay(opens_at: &mut [u32], body: &Body, segments: usize, tail_rests: u32) {
    for (moves, cell) in (1 + tail_rests..).zip(body.iter().rev().take(segments)) {
        opens_at[cell.index()] = moves;
    }
}
