use alloc::{sync::Arc, vec::Vec};

use crate::{Assists, Game, Recorded, Replay, ReplayHeader, Restart, Ticks};

/// A game, its clock and, if asked for, its actions: a [`Session`](crate::Session) with no undo,
/// which costs next to nothing to step, clone or start again.
#[derive(Clone, Debug)]
pub struct Episode<G: Game> {
    game: G,
    now: Ticks,
    actions: Option<Vec<Recorded<G::Action>>>,
    config: Arc<G::Config>,
    seed: u64,
}

impl<G: Game> Episode<G> {
    pub(super) fn new(config: &G::Config, seed: u64) -> Result<Self, G::ConfigError> {
        let game = G::new(config, seed)?;
        Ok(Self { game, now: Ticks::ZERO, actions: None, config: Arc::new(config.clone()), seed })
    }

    /// No action may have been done yet.
    pub(super) fn record(&mut self) {
        self.actions = Some(Vec::new());
    }

    pub(super) fn restart(&mut self, seed: u64) -> Result<(), G::ConfigError>
    where
        G: Restart,
    {
        self.game.restart(seed)?;
        self.clear_history(seed);
        Ok(())
    }

    /// As `restart`, for a game that has no quick way.
    pub(super) fn deal_anew(&mut self, seed: u64) -> Result<(), G::ConfigError> {
        self.game = G::new(&self.config, seed)?;
        self.clear_history(seed);
        Ok(())
    }

    fn clear_history(&mut self, seed: u64) {
        (self.seed, self.now) = (seed, Ticks::ZERO);
        self.actions.iter_mut().for_each(Vec::clear);
    }

    /// The game as it stands.
    #[inline]
    pub fn game(&self) -> &G {
        &self.game
    }

    /// The mode or level.
    pub fn config(&self) -> &G::Config {
        &self.config
    }

    /// The seed that the game started from.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The time played.
    pub fn now(&self) -> Ticks {
        self.now
    }

    /// The record of the game so far, if one is kept. It says that a bot played. One that is past
    /// the [`limits`](crate::limits) does not open.
    pub fn replay(&self) -> Option<Replay<G>> {
        let actions = self.actions.clone()?;
        let assists = Assists { bot: true, ..Assists::default() };
        let header = ReplayHeader::of(&self.game, &self.config, self.seed, assists, self.now);
        Some(Replay::new(header, self.config().clone(), actions))
    }

    /// Does an action that is known to be legal.
    ///
    /// # Panics
    /// If the rules refuse it.
    #[inline]
    pub fn act(&mut self, action: G::Action) {
        self.apply(action).expect("a space does only legal actions");
    }

    /// As [`act`](Self::act), by a shortcut that does what [`Game::apply`] would.
    #[inline]
    pub fn act_by(&mut self, action: G::Action, shortcut: impl FnOnce(&mut G)) {
        shortcut(&mut self.game);
        self.note(action);
    }

    #[inline]
    pub(super) fn apply(&mut self, action: G::Action) -> Result<(), G::Illegal> {
        self.game.apply(action, &mut ())?;
        self.note(action);
        Ok(())
    }

    #[inline]
    fn note(&mut self, action: G::Action) {
        if let Some(actions) = &mut self.actions {
            actions.push(Recorded { tick: self.now, action });
        }
    }

    /// Lets time pass, until the game is over at most.
    #[inline]
    pub fn wait(&mut self, time: Ticks) {
        self.wait_by(time, |_, _| Ticks::ZERO);
    }

    /// As [`wait`](Self::wait), but a shortcut first skips as many of the ticks as it can, and
    /// says how many those were. It is not called once the game is over.
    #[inline]
    pub fn wait_by(&mut self, time: Ticks, skip: impl FnOnce(&mut G, Ticks) -> Ticks) {
        if self.game.status().is_over() {
            return;
        }
        let mut passed = skip(&mut self.game, time);
        while passed < time && !self.game.status().is_over() {
            self.game.tick(&mut ());
            passed += Ticks::ONE;
        }
        self.now += passed;
    }
}
