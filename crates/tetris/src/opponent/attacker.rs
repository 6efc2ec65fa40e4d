//! Chooses where a piece goes in versus, with more or less of the strongest bot's thought.

use grid_core::{Game, Rng};

use super::habits::Judgement;
use crate::{
    Action, Tetris,
    think::{Position, Thinker},
};

#[derive(Clone, Debug)]
pub(crate) struct Attacker {
    judgement: Judgement,
    rng: Rng,
    thinker: Thinker,
    /// The number of the piece that the thinker is at, and the garbage that it reckons with.
    subject: Option<(u64, u8)>,
}

impl Attacker {
    pub fn new(judgement: Judgement, rng: Rng) -> Self {
        Self { judgement, rng, thinker: Thinker::new(), subject: None }
    }

    /// Thinks for one slice.
    pub fn ponder(&mut self, game: &Tetris, position: Position) {
        let Judgement { pieces_in_versus, uses_hold, slice, .. } = self.judgement;
        let subject = Some((game.steps(), position.waiting()));
        if self.subject != subject {
            self.subject = subject;
            self.thinker.start(&position.narrowed(pieces_in_versus, uses_hold));
        }
        self.thinker.think(slice);
    }

    /// Thinks for a last slice, and returns a legal step.
    pub fn decide(&mut self, game: &Tetris, position: Position) -> Option<Action> {
        self.ponder(game, position);
        self.subject = None;
        let choices = self.thinker.choices();
        let rank = self.judgement.rank_taken(game, &mut self.rng);
        let step = choices.get(rank).or(choices.first())?.step;
        // If the piece has fallen past that place meanwhile, the next tick thinks afresh.
        game.is_legal(step).then_some(step)
    }
}
