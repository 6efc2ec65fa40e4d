use alloc::{boxed::Box, vec};
use core::ops::Range;

use grid_core::Rng;

use super::{
    playout::{Playout, Tracker},
    recipe::Recipe,
};
use crate::{Board, Difficulty, Kind, Pair, Shift, occupancy::Spot};

/// How many pairs a shuffle may play out among stones, in all its attempts. It fits in a frame.
const SHUFFLE_EFFORT: usize = 1_000;
/// The same for the search that decides, once, whether a layout can be played.
const LAYOUT_EFFORT: usize = 20_000;
const FEWEST_ATTEMPTS: usize = 2;
/// A handful of tiles has few orders to try, so an attempt counts as at least so many pairs.
const LEAST_EFFORT_OF_AN_ATTEMPT: usize = 40;

/// So many tiles were left, and stones parted every two of them.
pub(crate) struct Stranded(usize);

/// Shuffles boards without allocating, and remembers the solution of the last.
#[derive(Debug)]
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

impl Clone for Dealer {
    fn clone(&self) -> Self {
        Self {
            tracker: self.tracker.clone(),
            kinds: self.kinds.clone(),
            origins: self.origins.clone(),
            solution: self.solution.clone(),
            ahead: self.ahead.clone(),
        }
    }

    fn clone_from(&mut self, source: &Self) {
        let Self { tracker, kinds, origins, solution, ahead } = source;
        self.tracker.clone_from(tracker);
        self.kinds.clone_from(kinds);
        self.origins.clone_from(origins);
        self.solution.clone_from(solution);
        self.ahead.clone_from(ahead);
    }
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
    /// cleared. Only stones can make that fail, and the board is then unchanged.
    pub(crate) fn shuffle(
        &mut self,
        board: &mut Board,
        shift: Shift,
        difficulty: Difficulty,
        rng: &mut Rng,
    ) -> Result<(), Stranded> {
        let recipe = Recipe::new(difficulty, board.tiles_left() as usize / 2);
        if board.has_stones() {
            self.play_out_among_stones(board, shift, &recipe, SHUFFLE_EFFORT, rng)?;
        } else {
            self.play_out(board, shift, |index, playout| {
                recipe.choose_pair(index, playout, board, |playout| Some(playout.draw_pair(rng)))
            })?;
        }
        self.give_kinds(board, board.census(), &recipe, rng);
        Ok(())
    }

    /// A way to clear a board with stones if all its tiles were equal. It is the same every time.
    pub(super) fn find_any_solution(mut self, board: &Board, shift: Shift) -> Option<Box<[Pair]>> {
        let recipe = Recipe::new(Difficulty::Easy, self.solution.len());
        self.play_out_among_stones(board, shift, &recipe, LAYOUT_EFFORT, &mut Rng::new(0)).ok()?;
        Some(self.solution)
    }

    /// Gives the tiles the kinds of a census, so that `solution`, which clears their cells, wins.
    pub(super) fn deal_for_solution(
        &mut self,
        board: &mut Board,
        shift: Shift,
        solution: &[Pair],
        census: [u16; Kind::TABLE],
        difficulty: Difficulty,
        rng: &mut Rng,
    ) {
        let played = self.play_out(board, shift, |index, _| {
            solution.get(index).map(|&(a, b)| (Spot::of(a), Spot::of(b)))
        });
        debug_assert!(played.is_ok(), "the solution has a pair for every two tiles");
        self.give_kinds(board, census, &Recipe::new(difficulty, solution.len()), rng);
    }

    /// Plays out until no tile is stranded. A tile that once was goes as early as it can.
    fn play_out_among_stones(
        &mut self,
        board: &Board,
        shift: Shift,
        recipe: &Recipe,
        effort: usize,
        rng: &mut Rng,
    ) -> Result<(), Stranded> {
        let pairs = board.tiles_left() as usize / 2;
        let mut attempts = (effort / pairs.max(LEAST_EFFORT_OF_AN_ATTEMPT)).max(FEWEST_ATTEMPTS);
        let mut urgent = [0_u64; u64::BITS as usize];
        let mut is_retry = false;
        loop {
            let is_urgent = |origin: Spot| urgent[usize::from(origin.y)] >> origin.x & 1 == 1;
            let played = self.play_out(board, shift, |index, playout| {
                is_retry.then(|| playout.find_pair(is_urgent, rng)).flatten().or_else(|| {
                    recipe.choose_pair(index, playout, board, |playout| {
                        playout.draw_pair_among_stones(rng)
                    })
                })
            });
            (attempts, is_retry) = (attempts - 1, true);
            let (Err(Stranded(tiles)), 1..) = (&played, attempts) else { return played };
            for origin in self.tracker.origins_of_last(*tiles) {
                urgent[usize::from(origin.y)] |= 1 << origin.x;
            }
        }
    }

    /// Removes blank tiles two at a time, and notes that as the solution.
    fn play_out(
        &mut self,
        board: &Board,
        shift: Shift,
        mut choose_pair: impl FnMut(usize, &mut Playout<'_>) -> Option<(Spot, Spot)>,
    ) -> Result<(), Stranded> {
        let pairs = board.tiles_left() as usize / 2;
        let mut playout = Playout::new(board, &mut self.tracker);
        self.ahead = 0..0;
        for index in 0..pairs {
            let (a, b) = choose_pair(index, &mut playout).ok_or(Stranded(2 * (pairs - index)))?;
            self.solution[index] = (a.pos(), b.pos());
            self.origins[index] = (playout.origin(a).pos(), playout.origin(b).pos());
            playout.remove(a, b, shift);
        }
        self.ahead = 0..pairs;
        Ok(())
    }

    /// Puts a kind on both cells that each pair of the solution starts from.
    fn give_kinds(
        &mut self,
        board: &mut Board,
        census: [u16; Kind::TABLE],
        recipe: &Recipe,
        rng: &mut Rng,
    ) {
        let kinds = &mut self.kinds[self.ahead.clone()];
        recipe.order_kinds(census, kinds, rng);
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
