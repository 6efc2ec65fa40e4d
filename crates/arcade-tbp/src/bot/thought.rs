//! The search for one move, in slices short enough that a message never waits.

use std::time::Instant;

use tetris::think::{Nodes, Position, Thinker};

use crate::message::{FromBot, MoveInfo, Suggested};

/// About a fifth of a millisecond.
const SLICE: Nodes = Nodes(1000);
/// The later ones are for a frontend whose rules refuse the first.
const MOST_MOVES: usize = 10;

pub(super) struct Thought {
    thinker: Thinker,
    stage: Stage,
    /// The best of the searches for this move that have ended.
    answer: Answer,
}

enum Stage {
    Idle,
    /// The search is not started while messages wait, since `new_piece` often follows `play`.
    Due(Box<Position>),
    Searching {
        since: Instant,
    },
}

#[derive(Default)]
struct Answer {
    moves: Vec<Suggested>,
    info: MoveInfo,
    is_given: bool,
}

impl Thought {
    pub fn new() -> Self {
        Self { thinker: Thinker::new(), stage: Stage::Idle, answer: Answer::default() }
    }

    /// Turns to a new move.
    pub fn begin(&mut self, position: Option<Position>) {
        self.answer = Answer::default();
        self.stage = position.map_or(Stage::Idle, |position| Stage::Due(position.into()));
    }

    /// Starts over on the same move, with a longer queue. What has been found so far stands until
    /// the new search has got as far, in case the answer is wanted at once.
    pub fn extend(&mut self, position: Option<Position>) {
        self.end_search();
        if let Some(position) = position.filter(|_| !self.answer.is_given) {
            self.stage = Stage::Due(position.into());
        }
    }

    /// Thinks for one slice, unless there is nothing to think about.
    pub fn go_on(&mut self) -> bool {
        match &self.stage {
            Stage::Idle => return false,
            Stage::Due(position) => {
                self.thinker.start(position);
                self.stage = Stage::Searching { since: Instant::now() };
            }
            Stage::Searching { .. } => {}
        }
        self.thinker.think(SLICE);
        if self.thinker.is_done() {
            self.end_search();
        }
        true
    }

    /// The suggestion. No more is thought about this move.
    pub fn conclude(&mut self) -> FromBot {
        if matches!(self.stage, Stage::Due(_)) {
            self.go_on();
        }
        self.end_search();
        self.answer.is_given = !self.answer.moves.is_empty();
        FromBot::Suggestion { moves: self.answer.moves.clone(), move_info: self.answer.info }
    }

    fn end_search(&mut self) {
        let Stage::Searching { since } = std::mem::replace(&mut self.stage, Stage::Idle) else {
            return;
        };
        let Nodes(nodes) = self.thinker.nodes();
        if nodes >= self.answer.info.nodes || self.thinker.is_done() {
            let nps = (nodes as f64 / since.elapsed().as_secs_f64()) as u64;
            self.answer.info = MoveInfo { nodes, nps, depth: self.thinker.plan().len() };
            self.answer.moves = self.best_moves();
        }
    }

    /// A move does not say whether it holds, so with two like pieces two steps are one move.
    fn best_moves(&self) -> Vec<Suggested> {
        let mut moves = Vec::new();
        for choice in self.thinker.choices() {
            let Some(to) = choice.step.placement() else { continue };
            let suggested = Suggested::Move(to.into());
            if moves.len() < MOST_MOVES && !moves.contains(&suggested) {
                moves.push(suggested);
            }
        }
        moves
    }
}
