use alloc::{boxed::Box, vec::Vec};

use crate::{Game, Rng};

/// A player that is a program. [`Session::play`](crate::Session::play) runs one.
///
/// Bots are not rules: their actions are recorded, so they may change between releases.
pub trait Bot<G: Game> {
    /// The action to take now, or `None` to let a tick pass.
    fn choose(&mut self, game: &G) -> Option<G::Action>;
}

impl<G: Game, B: Bot<G> + ?Sized> Bot<G> for &mut B {
    fn choose(&mut self, game: &G) -> Option<G::Action> {
        (**self).choose(game)
    }
}

impl<G: Game, B: Bot<G> + ?Sized> Bot<G> for Box<B> {
    fn choose(&mut self, game: &G) -> Option<G::Action> {
        (**self).choose(game)
    }
}

/// Takes any legal step, each equally likely.
#[derive(Clone, Debug)]
pub struct RandomBot<G: Game> {
    rng: Rng,
    steps: Vec<G::Action>,
}

impl<G: Game> RandomBot<G> {
    /// A bot whose choices follow from `seed`. They are unrelated to a game with the same seed.
    pub fn new(seed: u64) -> Self {
        Self { rng: Rng::new(!seed), steps: Vec::new() }
    }
}

impl<G: Game> Bot<G> for RandomBot<G> {
    fn choose(&mut self, game: &G) -> Option<G::Action> {
        self.steps.clear();
        game.legal_steps(&mut self.steps);
        self.rng.choose(&self.steps).copied()
    }
}
