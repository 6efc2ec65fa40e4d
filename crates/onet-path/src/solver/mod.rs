//! Clearing a board, or proving that it cannot be done.

use alloc::vec::Vec;

use crate::{Board, Kind, Pair, Shift, occupancy::Spot};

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

#[derive(Clone, Debug)]
struct Frame {
    kind: Kind,
    slides: usize,
    tried: usize,
}

/// A search for a way to clear a board, which can be run a slice at a time.
#[derive(Clone, Debug)]
pub struct Solver {
    board: Board,
    shift: Shift,
    verdict: Verdict,
    nodes: u64,
    line: Vec<Pair>,
    frames: Vec<Frame>,
    slides: Vec<(Spot, Spot)>,
    tried: usize,
}

impl Solver {
    /// A search that has not begun.
    pub fn new(board: &Board, shift: Shift) -> Self {
        let verdict =
            if board.odd_kind().is_some() { Verdict::Unsolvable } else { Verdict::Unknown };
        let (line, frames, slides) = Default::default();
        Self { board: board.clone(), shift, verdict, nodes: 0, line, frames, slides, tried: 0 }
    }

    /// Searches for up to `nodes` more nodes. After [`Verdict::Unknown`], call it again to go on.
    pub fn run(&mut self, nodes: u64) -> Verdict {
        let (limit, mut pairs) = (self.nodes.saturating_add(nodes), Vec::new());
        while self.verdict == Verdict::Unknown && self.nodes < limit {
            self.nodes += 1;
            pairs.clear();
            self.board.pairs(&mut pairs);
            if self.board.tiles_left() == 0 {
                self.verdict = Verdict::Solved;
            } else if let Some(&pair) = pairs.get(self.tried)
                && let Some(kind) = self.board.get(pair.0)
            {
                self.frames.push(Frame { kind, slides: self.slides.len(), tried: self.tried });
                self.line.push(pair);
                self.board.take(pair, self.shift, |from, to| self.slides.push((from, to)));
                self.tried = 0;
            } else if let Some((frame, pair)) = self.frames.pop().zip(self.line.pop()) {
                self.board.put_back(pair, frame.kind, &self.slides[frame.slides..]);
                self.slides.truncate(frame.slides);
                self.tried = frame.tried + 1;
            } else {
                self.verdict = Verdict::Unsolvable;
            }
        }
        self.verdict
    }

    /// The pairs in order of removal, each where its tiles stand when they are removed. It is
    /// empty unless the board is solved.
    pub fn solution(&self) -> &[Pair] {
        if self.verdict == Verdict::Solved { &self.line } else { &[] }
    }

    /// The nodes searched so far.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The solution, or else the most promising line so far.
    pub(crate) fn best_line(&self) -> &[Pair] {
        &self.line
    }
}
