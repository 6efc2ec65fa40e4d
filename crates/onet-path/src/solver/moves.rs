//! The search for any board: depth first through the moves, remembering dead ends.

use alloc::vec::Vec;
use core::ops::ControlFlow;

use super::{dead_ends::DeadEnds, position::Position, progress::Progress};
use crate::{Board, Pair, Shift, Verdict};

/// The most moves of one position that are held at a time. A huge board can have millions.
const BATCH: usize = 64;
/// A position costs one more node for each so many tiles, so that nodes take about equal time.
const TILES_PER_NODE: u32 = 100;

#[derive(Clone)]
pub(super) struct MoveSearch {
    position: Position,
    dead_ends: DeadEnds,
    /// One for each position on the current line whose moves are being tried.
    frames: Vec<Frame>,
    /// The moves that the frames have yet to try, the next one last.
    untried: Vec<Pair>,
}

#[derive(Clone, Copy)]
struct Frame {
    /// Where this frame's part of `untried` starts.
    first_untried: usize,
    /// How many moves come before the next batch, if there may be one.
    next_batch: Option<usize>,
}

impl MoveSearch {
    pub(super) fn new(board: &Board, shift: Shift) -> Self {
        let position = Position::new(board, shift);
        Self { position, dead_ends: DeadEnds::new(), frames: Vec::new(), untried: Vec::new() }
    }

    pub(super) fn step(&mut self, progress: &mut Progress) {
        let Some(&frame) = self.frames.get(self.position.line().len()) else {
            return self.enter(progress);
        };
        if self.untried.len() > frame.first_untried
            && let Some(pair) = self.untried.pop()
        {
            return self.position.play(pair);
        }
        self.frames.pop();
        match frame.next_batch {
            Some(skip) => self.list_moves(skip, progress),
            None => self.retreat(progress),
        }
    }

    /// Looks at a position that has just been reached.
    fn enter(&mut self, progress: &mut Progress) {
        progress.nodes += u64::from(1 + self.position.board().tiles_left() / TILES_PER_NODE);
        progress.reached(self.position.line());
        if progress.verdict == Verdict::Solved {
            return;
        }
        if self.dead_ends.contains(self.position.key()) {
            self.retreat(progress);
        } else {
            self.list_moves(0, progress);
        }
    }

    /// Opens a frame with the batch of moves that follows the first `skip`.
    fn list_moves(&mut self, skip: usize, progress: &mut Progress) {
        let (first_untried, mut listed) = (self.untried.len(), 0);
        let rest = self.position.board().visit_pairs(|pair| {
            listed += 1;
            if listed > skip {
                self.untried.push(pair);
            }
            if listed < skip + BATCH {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(listed)
            }
        });
        progress.rng.shuffle(&mut self.untried[first_untried..]);
        self.frames.push(Frame { first_untried, next_batch: rest.break_value() });
    }

    /// Takes back the last move, since the position cannot be cleared.
    fn retreat(&mut self, progress: &mut Progress) {
        self.dead_ends.insert(self.position.key());
        if !self.position.undo() {
            progress.verdict = Verdict::Unsolvable;
        } else if progress.loses_patience() {
            while self.position.undo() {}
            self.frames.clear();
            self.untried.clear();
        }
    }
}
