use super::{Episode, Layout, Space, StepError, Writer, space::ActionOf, writer::Mask};
use crate::{Game, Sink};

type ConfigOf<S> = <<S as Space>::Game as Game>::Config;
type ConfigErrorOf<S> = <<S as Space>::Game as Game>::ConfigError;

/// Episodes of one config, played by numbers.
///
/// It gives no reward and cuts no episode short: take those from the [`game`](Self::game).
#[derive(Clone, Debug)]
pub struct Env<S: Space> {
    episode: Episode<S::Game>,
    space: S,
    observation_len: usize,
}

impl<S: Space> Env<S> {
    /// Starts an episode, past any countdown. For many, clone one and restart each.
    ///
    /// # Errors
    /// If the config cannot be played.
    pub fn new(config: &ConfigOf<S>, seed: u64) -> Result<Self, ConfigErrorOf<S>> {
        Episode::new(config, seed).map(Self::start)
    }

    /// As [`new`](Self::new), and each episode has a [`replay`](Episode::replay).
    ///
    /// # Errors
    /// If the config cannot be played.
    pub fn recorded(config: &ConfigOf<S>, seed: u64) -> Result<Self, ConfigErrorOf<S>> {
        let mut episode = Episode::new(config, seed)?;
        episode.record();
        Ok(Self::start(episode))
    }

    fn start(mut episode: Episode<S::Game>) -> Self {
        let mut space = S::new(episode.game());
        space.start(&mut episode);
        Self { observation_len: space.layout(episode.game()).len(), episode, space }
    }

    /// Starts the episode that [`new`](Self::new) gives for this seed, at less cost.
    ///
    /// # Errors
    /// If `new` fails for this seed.
    pub fn restart(&mut self, seed: u64) -> Result<(), ConfigErrorOf<S>> {
        self.episode.restart(seed)?;
        self.space.start(&mut self.episode);
        Ok(())
    }

    /// The game as it stands.
    #[inline]
    pub fn game(&self) -> &S::Game {
        self.episode.game()
    }

    /// Its seed, clock and replay.
    pub fn episode(&self) -> &Episode<S::Game> {
        &self.episode
    }

    /// How many actions there are, legal or not. They are numbered from 0.
    #[inline]
    pub fn action_count(&self) -> usize {
        self.space.action_count(self.game())
    }

    /// The action of a number, if it is legal now.
    #[inline]
    pub fn action(&self, number: usize) -> Option<ActionOf<S>> {
        (number < self.action_count()).then(|| self.space.action(self.game(), number))?
    }

    /// The number of an action, if it is legal now. This makes any [`Bot`](crate::Bot) a teacher.
    pub fn number(&self, action: ActionOf<S>) -> Option<usize> {
        self.space.number(self.game(), action)
    }

    /// Lists the numbers that are legal now. There is one at least, until the game is over.
    #[inline]
    pub fn legal_numbers(&self, out: &mut impl Sink<usize>) {
        self.space.legal_numbers(self.game(), out);
    }

    /// Says of each number whether it is legal now.
    ///
    /// # Panics
    /// If `mask` is not [`action_count`](Self::action_count) long.
    #[inline]
    pub fn write_mask(&self, mask: &mut [bool]) {
        self.legal_numbers(&mut Mask::of_len(self.action_count(), mask));
    }

    /// What the bytes of an observation mean.
    pub fn layout(&self) -> Layout {
        self.space.layout(self.game())
    }

    /// Writes what a player sees.
    ///
    /// # Panics
    /// If `out` is not as long as the [`layout`](Self::layout).
    #[inline]
    pub fn observe(&self, out: &mut [u8]) {
        self.space.observe(self.game(), &mut Writer::of_len(self.observation_len, out));
    }

    /// Does the action of a number, and lets time pass until the next decision.
    ///
    /// # Errors
    /// If it is out of range or not legal now. Nothing has changed then.
    #[inline]
    pub fn step(&mut self, number: usize) -> Result<(), StepError> {
        let action =
            self.action(number).ok_or_else(|| StepError::new(number, self.action_count()))?;
        self.space.step(&mut self.episode, Some(action));
        Ok(())
    }

    /// Lets the time of a step pass with no action. Does nothing once the game is over.
    pub fn idle(&mut self) {
        if !self.game().status().is_over() {
            self.space.step(&mut self.episode, None);
        }
    }
}
