use alloc::vec::Vec;

use super::{Episode, Layout, SeatSpace, StepError, Writer, space::MoveOf, writer::Mask};
use crate::{
    Game, MapSink, Ticks,
    matches::{Match, Seat, SeatBot, SeatMove, make_moves},
};

type ConfigOf<S> = <<S as SeatSpace>::Match as Game>::Config;
type ConfigErrorOf<S> = <<S as SeatSpace>::Match as Game>::ConfigError;
type IllegalOf<S> = <<S as SeatSpace>::Match as Game>::Illegal;

/// An [`Env`](super::Env) for a match: each seat may [`choose`](Self::choose), and then all
/// [`advance`](Self::advance) together.
#[derive(Clone, Debug)]
pub struct MatchEnv<S: SeatSpace> {
    episode: Episode<S::Match>,
    space: S,
    observation_len: usize,
}

impl<S: SeatSpace> MatchEnv<S> {
    /// Starts a round.
    ///
    /// # Errors
    /// If the config cannot be played.
    pub fn new(config: &ConfigOf<S>, seed: u64) -> Result<Self, ConfigErrorOf<S>> {
        let episode = Episode::new(config, seed)?;
        let space = S::new(episode.game());
        Ok(Self { observation_len: space.layout(episode.game()).len(), episode, space })
    }

    /// As [`new`](Self::new), and each round has a [`replay`](Episode::replay).
    ///
    /// # Errors
    /// If the config cannot be played.
    pub fn recorded(config: &ConfigOf<S>, seed: u64) -> Result<Self, ConfigErrorOf<S>> {
        let mut env = Self::new(config, seed)?;
        env.episode.record();
        Ok(env)
    }

    /// Starts the round that [`new`](Self::new) gives for this seed.
    ///
    /// # Errors
    /// If `new` fails for this seed.
    pub fn restart(&mut self, seed: u64) -> Result<(), ConfigErrorOf<S>> {
        self.episode.deal_anew(seed)
    }

    /// The round as it stands.
    pub fn game(&self) -> &S::Match {
        self.episode.game()
    }

    /// Its seed, clock and replay.
    pub fn episode(&self) -> &Episode<S::Match> {
        &self.episode
    }

    /// How many actions a seat has, legal or not. They are numbered from 0.
    pub fn action_count(&self) -> usize {
        self.space.action_count(self.game())
    }

    fn legal_moves(&self, seat: Seat) -> impl Iterator<Item = (usize, MoveOf<S>)> + use<S> {
        let mut moves = Vec::new();
        self.space.legal_moves(self.game(), seat, &mut moves);
        moves.into_iter()
    }

    /// The move of a number, if it is open to the seat now.
    pub fn action(&self, seat: Seat, number: usize) -> Option<MoveOf<S>> {
        self.legal_moves(seat).find_map(|(found, step)| (found == number).then_some(step))
    }

    /// The number of a move, if it is open to the seat now.
    pub fn number(&self, seat: Seat, step: MoveOf<S>) -> Option<usize> {
        let step = self.space.as_listed(step);
        self.legal_moves(seat).find_map(|(number, found)| (found == step).then_some(number))
    }

    /// Says of each number whether it is open to the seat now. None is to a seat that is out.
    ///
    /// # Panics
    /// If `mask` is not [`action_count`](Self::action_count) long.
    pub fn write_mask(&self, seat: Seat, mask: &mut [bool]) {
        let mut marks = MapSink::new(Mask::of_len(self.action_count(), mask), |(number, _)| number);
        self.space.legal_moves(self.game(), seat, &mut marks);
    }

    /// What the bytes of an observation mean.
    pub fn layout(&self) -> Layout {
        self.space.layout(self.game())
    }

    /// Writes what the player in a seat sees. To let all decide at once, observe for all of them
    /// before any chooses.
    ///
    /// # Panics
    /// If there is no such seat, or `out` is not as long as the [`layout`](Self::layout).
    pub fn observe(&self, seat: Seat, out: &mut [u8]) {
        assert!(seat.index() < self.game().seats(), "there is no seat {seat}");
        self.space.observe(self.game(), seat, &mut Writer::of_len(self.observation_len, out));
    }

    /// Makes a seat's move, in no game time.
    ///
    /// # Errors
    /// If the number is out of range or not open to the seat now. Nothing has changed then.
    pub fn choose(&mut self, seat: Seat, number: usize) -> Result<(), StepError> {
        let step = self.action(seat, number).ok_or(StepError::new(number, self.action_count()))?;
        self.episode.act(SeatMove(seat, step));
        Ok(())
    }

    /// Lets time pass until the next decision.
    pub fn advance(&mut self) {
        let turn = self.space.turn(self.game());
        while self.is_in(turn) {
            self.episode.wait(Ticks::ONE);
        }
    }

    /// As [`advance`](Self::advance), while each seat that has a bot moves at the bot's own pace.
    /// The first is for seat 0, and so on.
    ///
    /// # Errors
    /// If a bot chooses a move that the rules refuse. Time stops there.
    pub fn advance_with(
        &mut self,
        bots: &mut [Option<impl SeatBot<S::Match>>],
    ) -> Result<(), IllegalOf<S>> {
        let turn = self.space.turn(self.game());
        while self.is_in(turn) {
            for (seat, bot) in Seat::all(self.game().seats()).zip(&mut *bots) {
                let Some(bot) = bot else { continue };
                make_moves(
                    bot,
                    seat,
                    self,
                    |env| env.is_in(turn).then(|| env.game()),
                    |env, chosen| env.episode.apply(chosen),
                )?;
            }
            self.episode.wait(Ticks::ONE);
        }
        Ok(())
    }

    fn is_in(&self, turn: u32) -> bool {
        self.space.turn(self.game()) == turn && !self.game().status().is_over()
    }
}
