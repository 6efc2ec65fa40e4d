use alloc::{boxed::Box, vec};
use core::ops::Range;

use grid_core::Rng;

use super::{
    playout::{Playout, Tracker},
    recipe::Recipe,
};
use crate::{Board, Difficulty, Kind, Pair, Shift};

/// Shuffles boards without allocating, and remembers the solution of the last.
#[derive(Clone, Debug)]
pub(crate) struct Dealer {
    tracker: Tracker,
    /// The kind of each pair of the solution.
    kinds: Box<[Kind]>,
    /// Where each pair of the solution starts.
    origins: Box<[Pair]>,
    solution: Box<[Pair]>,
    /// The part of the solution that is still to be played.
    ahead: Range<usize>,
}

impl Dealer {
    /// A dealer for this board, and for any of its size with no more tiles.
    pub(crate) fn for_board(board: &Board) -> Self {
        let pairs = board.tiles_left() as usize / 2;
        Self {
            tracker: Tracker::for_board(board),
            kinds: vec![Kind::FIRST; pairs].into(),
            origins: vec![Pair::default(); pairs].into(),
            solution: vec![Pair::default(); pairs].into(),
            ahead: 0..0,
        }
    }

    /// Rearranges the tiles, of which each kind must have an even number, so that they can be
    /// cleared.
    pub(crate) fn shuffle(
        &mut self,
        board: &mut Board,
        shift: Shift,
        difficulty: Difficulty,
        rng: &mut Rng,
    ) {
        let pairs = board.tiles_left() as usize / 2;
        let recipe = Recipe::new(difficulty, pairs);
        let mut playout = Playout::new(board, &mut self.tracker);
        for index in 0..pairs {
            let (a, b) = recipe.choose_pair(index, &mut playout, board, rng);
            self.solution[index] = (a.pos(), b.pos());
            self.origins[index] = (playout.origin(a).pos(), playout.origin(b).pos());
            playout.remove(a, b, shift);
        }
        self.ahead = 0..pairs;

        let kinds = &mut self.kinds[..pairs];
        recipe.order_kinds(board, kinds, rng);
        board.put(
            self.origins.iter().zip(kinds).flat_map(|(&(a, b), kind)| [(a, *kind), (b, *kind)]),
        );
    }

    /// What is left of the last shuffle's solution; nothing once play has departed from it.
    pub(crate) fn solution(&self) -> &[Pair] {
        &self.solution[self.ahead.clone()]
    }

    /// Keeps the solution in step with a pair that was played.
    pub(crate) fn follow(&mut self, (a, b): Pair) {
        match self.solution().first() {
            Some(&next) if next == (a, b) || next == (b, a) => self.ahead.start += 1,
            _ => self.forget(),
        }
    }

    pub(crate) fn forget(&mut self) {
        self.ahead = 0..0;
    }
}
