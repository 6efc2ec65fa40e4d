//! Where the piece belongs. In a puzzle the solver knows, or that the mistake lies further back.
//! In free play the bot has an opinion.

use grid_core::Pos;
use tetris::{
    Action, Answer, Solver, Tetris,
    think::{Nodes, Position, Thinker},
};

use super::suggestion::Suggestion;
use crate::{
    game_kit::Callout,
    text::{Language, Phrase},
};

/// A search goes on over frames, so that it delays none.
const TRIES_IN_A_FRAME: u64 = 500;
pub(super) const NODES_IN_A_FRAME: u64 = 2_000;
/// A puzzle that takes more has no hint.
const MOST_TRIES: u64 = 200_000;
/// A quarter of a second.
const NODES_FOR_A_HINT: u64 = 15 * NODES_IN_A_FRAME;

#[derive(Debug)]
pub(super) enum Hint {
    Searching(Box<Solver>),
    Place { cells: [Pos; 4], holds_first: bool },
    DeadEnd,
    Thinking(Box<Thinker>),
    Suggested(Suggestion),
}

impl Hint {
    /// The solver's. There is none where chance has a say, or where any place will do.
    pub fn search(game: &Tetris) -> Option<Self> {
        game.goal()?;
        let mut hint = Self::Searching(Box::new(Solver::new(game)?));
        hint.think(game);
        Some(hint)
    }

    /// The solver's if there is one, and else the bot's.
    pub fn ask(game: &Tetris) -> Option<Self> {
        Self::search(game).or_else(|| {
            let mut thinker = Box::new(Thinker::new());
            thinker.start(&Position::of(game)?);
            (!thinker.choices().is_empty()).then_some(Self::Thinking(thinker))
        })
    }

    /// The hint once the piece has moved, or gone into hold.
    pub fn after_move(self, game: &Tetris, has_held: bool) -> Option<Self> {
        let is_stale = match &self {
            Self::Suggested(suggestion) => !suggestion.holds_good(game),
            _ => has_held,
        };
        if is_stale { Self::ask(game) } else { Some(self) }
    }

    pub fn think(&mut self, game: &Tetris) {
        let found = match self {
            Self::Searching(solver) => Self::solve(solver, game),
            Self::Thinking(thinker) => Self::consult(thinker, game),
            _ => None,
        };
        if let Some(found) = found {
            *self = found;
        }
    }

    fn solve(solver: &mut Solver, game: &Tetris) -> Option<Self> {
        let tries = TRIES_IN_A_FRAME.min(MOST_TRIES.saturating_sub(solver.tries()));
        let place = |to, holds_first| Some(Self::Place { cells: game.cells_of(to), holds_first });
        match solver.advance(tries)? {
            Answer::Unsolvable => Some(Self::DeadEnd),
            Answer::Solved(steps) => match steps[..] {
                [Action::Place(to), ..] => place(to, false),
                [Action::HoldAndPlace(to), ..] => place(to, true),
                _ => None,
            },
        }
    }

    fn consult(thinker: &mut Thinker, game: &Tetris) -> Option<Self> {
        thinker.think(Nodes(NODES_IN_A_FRAME));
        if !thinker.is_done() && thinker.nodes().0 < NODES_FOR_A_HINT {
            return None;
        }
        Suggestion::of(game, &thinker.plan()).map(Self::Suggested)
    }

    pub fn cells(&self, game: &Tetris) -> Option<[Pos; 4]> {
        match self {
            Self::Place { cells, .. } => Some(*cells),
            Self::Suggested(suggestion) => Some(game.cells_of(suggestion.to)),
            _ => None,
        }
    }

    pub fn needs_hold(&self, game: &Tetris) -> bool {
        match self {
            Self::Place { holds_first, .. } => *holds_first,
            Self::Suggested(suggestion) => suggestion.needs_hold(game),
            _ => false,
        }
    }

    pub fn words(&self, game: &Tetris, language: Language) -> Option<Callout> {
        let phrase = match self {
            Self::Searching(solver) if solver.tries() >= MOST_TRIES => return None,
            Self::Searching(_) | Self::Thinking(_) => Phrase::HintSearching,
            Self::Place { holds_first: false, .. } => Phrase::HintPlace,
            Self::Place { holds_first: true, .. } => Phrase::HintHoldFirst,
            Self::DeadEnd => Phrase::HintDeadEnd,
            Self::Suggested(it) => return Some(Callout::quiet(it.words(game, language))),
        };
        Some(Callout::quiet([language.say(phrase)]))
    }
}
