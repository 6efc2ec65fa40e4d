//! A dice race, with faults that can be planted in it.

use std::sync::atomic::{AtomicU32, Ordering};

use grid_core::{
    Checksum, ConfigFault, Game, GameConfig, LevelName, LevelNumber, ReplayFormat, Rng, Session,
    Sink, Size, Status, Ticks,
    board_text::{self, BoardError},
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Fault {
    ReadsGlobalState,
    RefusalDrawsANumber,
    RefusalHasEvents,
    ListsARefusedStep,
    TicksWhenOver,
    AcceptsWhenOver,
    ListsStepsWhenOver,
    ReseedScores,
    PlaysOtherwiseUnwatched,
    Panics,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    pub name: Option<LevelName>,
    pub level: Option<LevelNumber>,
    pub grid: Option<String>,
    pub goal: Goal,
    pub fault: Option<Fault>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Goal {
    pub score: u32,
}

impl Default for Goal {
    fn default() -> Self {
        Self { score: 60 }
    }
}

impl GameConfig for Config {
    fn level(&self) -> Option<LevelNumber> {
        self.level
    }

    /// The grid stands for a key that a later release added.
    fn replay_format(&self) -> ReplayFormat {
        if self.grid.is_some() { ReplayFormat::V2 } else { ReplayFormat::V1 }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum ConfigError {
    #[error("the goal is 0")]
    NoGoal,
    #[error(transparent)]
    Grid(#[from] BoardError),
}

impl ConfigFault for ConfigError {
    fn key(&self) -> Option<&'static str> {
        Some(match self {
            Self::NoGoal => "goal.score",
            Self::Grid(_) => "grid",
        })
    }

    fn grid_line(&self) -> Option<usize> {
        match self {
            Self::NoGoal => None,
            Self::Grid(error) => error.line(),
        }
    }
}

/// Rolls one or two dice. `Roll(0)` passes, and is not a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Roll(pub u8);

#[derive(Debug, thiserror::Error)]
#[error("not now")]
pub struct Illegal;

#[derive(Clone, Debug)]
pub struct Race {
    pub config: Config,
    rng: Rng,
    score: u32,
    steps: u64,
    pub clock: u32,
}

impl Race {
    fn has(&self, fault: Fault) -> bool {
        self.config.fault == Some(fault)
    }
}

fn discards<S: Sink<u32>>(_: &S) -> bool {
    S::DISCARDS
}

impl Game for Race {
    const NAME: &'static str = "race";
    type Config = Config;
    type Action = Roll;
    type Event = u32;
    type ConfigError = ConfigError;
    type Illegal = Illegal;

    fn new(config: &Config, seed: u64) -> Result<Self, ConfigError> {
        if config.goal.score == 0 {
            return Err(ConfigError::NoGoal);
        }
        if let Some(grid) = &config.grid {
            board_text::read(grid, Size::MAX, |symbol| (symbol == ".").then_some(()))?;
        }
        Ok(Self { config: config.clone(), rng: Rng::new(seed), score: 0, steps: 0, clock: 0 })
    }

    fn apply(&mut self, Roll(dice): Roll, events: &mut impl Sink<u32>) -> Result<(), Illegal> {
        static CALLS: AtomicU32 = AtomicU32::new(0);
        if dice > 2 || (self.status().is_over() && !self.has(Fault::AcceptsWhenOver)) {
            if self.has(Fault::RefusalDrawsANumber) {
                self.rng.next_u64();
            }
            if self.has(Fault::RefusalHasEvents) {
                events.push(0);
            }
            return Err(Illegal);
        }
        assert!(!self.has(Fault::Panics) || self.steps < 3, "planted panic");
        if self.has(Fault::ReadsGlobalState) {
            self.score += CALLS.fetch_add(1, Ordering::Relaxed) % 2;
        }
        self.score += u32::from(self.has(Fault::PlaysOtherwiseUnwatched) && discards(events));
        for _ in 0..dice {
            let pips = 1 + self.rng.below(6);
            self.score += pips;
            events.push(pips);
        }
        self.steps += u64::from(dice > 0);
        Ok(())
    }

    fn tick(&mut self, _: &mut impl Sink<u32>) {
        self.clock += u32::from(!self.status().is_over() || self.has(Fault::TicksWhenOver));
    }

    fn legal_steps(&self, out: &mut impl Sink<Roll>) {
        if !self.status().is_over() || self.has(Fault::ListsStepsWhenOver) {
            let most = if self.has(Fault::ListsARefusedStep) { 3 } else { 2 };
            (1..=most).for_each(|dice| out.push(Roll(dice)));
        }
    }

    fn steps(&self) -> u64 {
        self.steps
    }

    fn step_cost(&self) -> Ticks {
        Ticks(10)
    }

    fn reseed(&mut self, seed: u64) {
        self.rng = Rng::new(seed);
        self.score += u32::from(self.has(Fault::ReseedScores));
    }

    fn status(&self) -> Status {
        if self.score >= self.config.goal.score { Status::Won } else { Status::Playing }
    }

    fn score(&self) -> u64 {
        self.score.into()
    }

    fn checksum(&self) -> u64 {
        Checksum::new().number(self.score).number(self.clock).rng(&self.rng).finish()
    }
}

/// A race that is never won.
pub fn endless() -> Session<Race> {
    Session::new(Config { goal: Goal { score: u32::MAX }, ..Config::default() }, 1).unwrap()
}
