//! After an undo in a puzzle: where the piece belongs, or that the mistake lies further back.

use grid_core::Pos;
use tetris::{Action, Answer, Solver, Tetris};

use crate::text::Phrase;

/// The search goes on over frames, so that it delays none.
const TRIES_IN_A_FRAME: u64 = 500;
/// A puzzle that takes more has no hint.
const MOST_TRIES: u64 = 200_000;

#[derive(Debug)]
pub(super) enum Hint {
    Searching(Box<Solver>),
    Place { cells: [Pos; 4], holds_first: bool },
    DeadEnd,
}

impl Hint {
    /// There is none where chance has a say, or where any place will do.
    pub fn search(game: &Tetris) -> Option<Self> {
        game.goal()?;
        let mut hint = Self::Searching(Box::new(Solver::new(game)?));
        hint.think(game);
        Some(hint)
    }

    pub fn think(&mut self, game: &Tetris) {
        let Self::Searching(solver) = self else { return };
        let tries = TRIES_IN_A_FRAME.min(MOST_TRIES.saturating_sub(solver.tries()));
        let place = |to, holds_first| Self::Place { cells: game.cells_of(to), holds_first };
        *self = match solver.advance(tries) {
            Some(Answer::Impossible) => Self::DeadEnd,
            Some(Answer::Solved(steps)) => match steps[..] {
                [Action::Place(to), ..] => place(to, false),
                [Action::HoldAndPlace(to), ..] => place(to, true),
                _ => return,
            },
            None => return,
        };
    }

    pub fn cells(&self) -> Option<[Pos; 4]> {
        if let Self::Place { cells, .. } = *self { Some(cells) } else { None }
    }

    pub fn words(&self) -> Option<Phrase> {
        match self {
            Self::Searching(solver) => {
                (solver.tries() < MOST_TRIES).then_some(Phrase::HintSearching)
            }
            Self::Place { holds_first: false, .. } => Some(Phrase::HintPlace),
            Self::Place { holds_first: true, .. } => Some(Phrase::HintHoldFirst),
            Self::DeadEnd => Some(Phrase::HintDeadEnd),
        }
    }
}
