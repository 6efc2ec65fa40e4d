use alloc::{borrow::ToOwned, vec::Vec};

use grid_core::Rng;

use crate::{Board, Pair, Verdict};

/// The dead ends that the shortest attempt may meet.
const PATIENCE: u64 = 32;

/// What both searches keep: their findings, their cost, and when to start over.
#[derive(Clone)]
pub(super) struct Progress {
    pub(super) verdict: Verdict,
    pub(super) nodes: u64,
    pub(super) rng: Rng,
    pairs: usize,
    best_line: Vec<Pair>,
    attempt: u64,
    dead_ends: u64,
}

impl Progress {
    pub(super) fn new(board: &Board, seed: u64) -> Self {
        Self {
            verdict: board.odd_kind().map_or(Verdict::Unknown, |_| Verdict::Unsolvable),
            nodes: 0,
            rng: Rng::new(seed),
            pairs: board.tiles_left() as usize / 2,
            best_line: Vec::new(),
            attempt: 1,
            dead_ends: 0,
        }
    }

    pub(super) fn best_line(&self) -> &[Pair] {
        &self.best_line
    }

    /// Notes a legal line of play. One that removes every pair solves the board.
    pub(super) fn reached(&mut self, line: &[Pair]) {
        if line.len() > self.best_line.len() {
            line.clone_into(&mut self.best_line);
        }
        if line.len() == self.pairs {
            self.verdict = Verdict::Solved;
        }
    }

    /// Counts a dead end, and says whether to start over in another order, so that an early
    /// mistake does not trap the search.
    pub(super) fn loses_patience(&mut self) -> bool {
        self.dead_ends += 1;
        let is_spent = self.dead_ends >= PATIENCE * luby(self.attempt);
        if is_spent {
            (self.attempt, self.dead_ends) = (self.attempt + 1, 0);
        }
        is_spent
    }
}

/// Luby's sequence from term 1. Most attempts are short, yet one is eventually long enough for
/// any proof.
fn luby(mut term: u64) -> u64 {
    while !(term + 1).is_power_of_two() {
        term -= (1 << term.ilog2()) - 1;
    }
    term.div_ceil(2)
}

#[cfg(test)]
mod tests {
    #[test]
    fn luby_repeats_itself_and_then_doubles() {
        let terms = [1, 1, 2, 1, 1, 2, 4, 1, 1, 2, 1, 1, 2, 4, 8];
        assert!((1..=15).map(super::luby).eq(terms));
    }
}
