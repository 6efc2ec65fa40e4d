use core::fmt::Debug;

use crate::{Game, Sink, Ticks};

/// A solo game that can be raced: each seat plays the same deal on a board of its own.
pub trait Racer: Game {
    /// The name of its races in replays.
    const RACE_NAME: &'static str;

    /// What may differ between the seats' configs, such as how keys repeat. Most games use `()`.
    type Handling: Copy + Debug + Default + PartialEq + Send + Sync + 'static;

    /// The handling that a config has.
    fn handling(_config: &Self::Config) -> Self::Handling {
        Self::Handling::default()
    }

    /// The config with one seat's handling.
    fn with_handling(config: Self::Config, _handling: Self::Handling) -> Self::Config {
        config
    }

    /// What decides a race of this config.
    fn finish(config: &Self::Config) -> Finish;

    /// Whether a game that has just been dealt counts down to its start by itself.
    fn has_countdown(&self) -> bool {
        false
    }

    /// Whether ticks change nothing until a move sets the game going. A [`Ghost`](super::Ghost)
    /// makes that move at once.
    fn waits_to_start(&self) -> bool {
        false
    }

    /// Does an action as [`apply`](Game::apply) does, and returns how long the seat must wait before
    /// its next. That is the time which the move takes to show, or which keys would have needed for
    /// it, so that a bot or a ghost pays what a person pays.
    ///
    /// # Errors
    /// If the rules refuse it.
    fn apply_in_race(
        &mut self,
        action: Self::Action,
        events: &mut impl Sink<Self::Event>,
    ) -> Result<Ticks, Self::Illegal>;

    /// How much of the wait after the move just made passes on the board too. The board rests for
    /// the remainder.
    ///
    /// It should be no more than solo play would let pass before the next move, or a
    /// [`Ghost`](super::Ghost) comes too late for that move. So it is zero where solo play stops
    /// the clock to show a move.
    fn time_in_wait(&self) -> Ticks {
        self.step_cost()
    }
}

/// What decides a race.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Finish {
    /// The first to win the game wins the race.
    Goal,
    /// The game ends by its own limit of time or moves, and the best score wins.
    Score,
    /// The game need never end, so the race stops it, and the best score wins.
    Endless,
}
