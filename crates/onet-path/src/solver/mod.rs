//! Clearing a board, or proving that it cannot be done.

mod dead_ends;
mod moves;
mod partners;
mod position;
mod progress;

use alloc::boxed::Box;
use core::fmt;

use moves::MoveSearch;
use partners::PartnerSearch;
use progress::Progress;

use crate::{Board, Pair, Shift};

grid_core::named_enum! {
    /// What a [`Solver`] has found out.
    pub enum Verdict: "verdict" {
        /// The board can be cleared.
        Solved = "solved",
        /// No order of moves clears it.
        Unsolvable = "unsolvable",
        /// The budget ran out first.
        Unknown = "unknown",
    }
}

/// A search for a way to clear a board, which can be run a slice at a time.
///
/// Its budget is in nodes, each about a microsecond of work, so its answers do not depend on the
/// machine or on how the budget is sliced. However long it runs, it keeps little more than 32 MB.
///
/// ```
/// # use onet_path::{Board, Shift, Solver, Verdict};
/// let board: Board = "ABC
///                     BAC".parse()?;
/// assert_eq!(Solver::new(&board, Shift::None).run(1_000), Verdict::Unsolvable);
///
/// let board: Board = "AB
///                     CA
///                     CB".parse()?;
/// let mut solver = Solver::new(&board, Shift::Down);
/// while solver.run(1_000) == Verdict::Unknown {} // Look at a clock here.
/// assert_eq!(solver.solution().len(), 3);
/// # Ok::<(), onet_path::BoardError>(())
/// ```
#[derive(Clone)]
pub struct Solver {
    search: Search,
    progress: Progress,
}

#[derive(Clone)]
enum Search {
    Partners(Box<PartnerSearch>),
    Moves(Box<MoveSearch>),
}

impl Solver {
    /// A search that has not begun.
    pub fn new(board: &Board, shift: Shift) -> Self {
        Self::seeded(board, shift, 0)
    }

    pub(crate) fn seeded(board: &Board, shift: Shift, seed: u64) -> Self {
        let search = match (shift == Shift::None).then(|| PartnerSearch::new(board)).flatten() {
            Some(search) => Search::Partners(Box::new(search)),
            None => Search::Moves(Box::new(MoveSearch::new(board, shift))),
        };
        Self { search, progress: Progress::new(board, seed) }
    }

    /// Searches for about `nodes` more nodes. After [`Verdict::Unknown`], call it again to go on.
    pub fn run(&mut self, nodes: u64) -> Verdict {
        let limit = self.progress.nodes.saturating_add(nodes);
        while self.progress.verdict == Verdict::Unknown && self.progress.nodes < limit {
            match &mut self.search {
                Search::Partners(search) => search.step(&mut self.progress),
                Search::Moves(search) => search.step(&mut self.progress),
            }
        }
        self.progress.verdict
    }

    /// The pairs in order of removal, each where its tiles stand when they are removed. It is
    /// empty unless the board is solved.
    pub fn solution(&self) -> &[Pair] {
        if self.progress.verdict == Verdict::Solved { self.best_line() } else { &[] }
    }

    /// The nodes searched so far.
    pub fn nodes(&self) -> u64 {
        self.progress.nodes
    }

    /// The solution, or else the legal line that got furthest.
    pub(crate) fn best_line(&self) -> &[Pair] {
        self.progress.best_line()
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Progress { verdict, nodes, .. } = &self.progress;
        f.debug_struct("Solver")
            .field("verdict", verdict)
            .field("nodes", nodes)
            .finish_non_exhaustive()
    }
}
