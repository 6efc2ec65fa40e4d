//! Chooses where a piece goes in a race. It knows nothing of keys or pace.

use core::task::Poll;

use grid_core::{Game, Rng};

use super::habits::Judgement;
use crate::{
    Action, Answer, Solver, Tetris,
    bot::{Aim, Beam, Outlook},
};

/// The solver's share of one tick.
const TRIES_PER_SLICE: u64 = 200;

#[derive(Clone, Debug)]
pub(super) struct Planner {
    judgement: Judgement,
    rng: Rng,
    beam: Beam,
    /// A search for a sure win that is under way, and the number of the piece that it is for.
    solving: Option<(u64, Solver)>,
}

impl Planner {
    pub fn new(judgement: Judgement, rng: Rng) -> Self {
        Self { judgement, rng, beam: Beam::new(), solving: None }
    }

    /// Thinks for one slice. Returns a legal step once it has chosen.
    pub fn think(&mut self, game: &Tetris) -> Option<Action> {
        let Poll::Ready(winning) = self.solve(game) else { return None };
        self.solving = None;
        // The piece may have fallen past that place meanwhile.
        let winning = winning.filter(|&step| game.is_legal(step));
        winning.or_else(|| self.judge(game))
    }

    /// The first step to a sure win, if there is a goal and all the pieces are known.
    fn solve(&mut self, game: &Tetris) -> Poll<Option<Action>> {
        if self.solving.as_ref().is_none_or(|(piece, _)| *piece != game.steps()) {
            let solver = game.goal().and_then(|_| Solver::new(game));
            self.solving = solver.map(|solver| (game.steps(), solver));
        }
        let Some((_, solver)) = &mut self.solving else { return Poll::Ready(None) };
        let answer = solver.advance(TRIES_PER_SLICE);
        let has_time = solver.tries() < self.judgement.solver_tries && !game.is_urgent();
        match answer {
            Some(Answer::Solved(steps)) => Poll::Ready(steps.first().copied()),
            None if has_time => Poll::Pending,
            _ => Poll::Ready(None),
        }
    }

    fn judge(&mut self, game: &Tetris) -> Option<Action> {
        let Judgement { depth, uses_hold, builds_fours, .. } = self.judgement;
        let aim = if builds_fours { Aim::in_game(game) } else { Aim::Clear };
        let best = self.beam.search(game, Outlook { aim, depth, uses_hold })?;
        let rank = self.judgement.rank_taken(game, &mut self.rng);
        Some(self.beam.first_step(rank).unwrap_or(best))
    }
}
