//! A solo game in which the player simply takes points.

use grid_core::{
    Checksum, Game, GameConfig, Sink, Status, Ticks,
    matches::{Finish, Race, RaceConfig, Racer},
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Config {
    pub goal: Option<u64>,
    pub steps: Option<u64>,
    /// After a step, and how much of that the board runs.
    pub wait: (Ticks, Ticks),
    pub has_countdown: bool,
    /// Only the deal of this seed can be played.
    pub only_seed: Option<u64>,
    /// Stands for a handling, and is added to each step.
    pub bonus: u8,
}

impl GameConfig for Config {}

pub fn to_goal(goal: u64) -> Config {
    Config { goal: Some(goal), ..Config::default() }
}

pub fn race(config: Config, seats: usize) -> Race<Counter> {
    Race::new(&RaceConfig::new(config, seats), 1).unwrap()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Move {
    /// A step, of at most 9 points.
    Take(u8),
    /// No step, and so no wait.
    Key,
    Lose,
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("the counter refuses")]
pub struct Refused;

#[derive(Clone, Debug, PartialEq)]
pub struct Counter {
    config: Config,
    pub seed: u64,
    score: u64,
    steps: u64,
    has_lost: bool,
    pub clock: u32,
    /// The sum of the times of all moves, which shows whether any came late.
    pub timing: u32,
}

impl Game for Counter {
    const NAME: &'static str = "counter";
    type Config = Config;
    type Action = Move;
    type Event = u64;
    type ConfigError = Refused;
    type Illegal = Refused;

    fn new(&config: &Config, seed: u64) -> Result<Self, Refused> {
        if config.bonus > 9 || config.only_seed.is_some_and(|only| only != seed) {
            return Err(Refused);
        }
        Ok(Self { config, seed, score: 0, steps: 0, has_lost: false, clock: 0, timing: 0 })
    }

    fn apply(&mut self, action: Move, events: &mut impl Sink<u64>) -> Result<(), Refused> {
        match action {
            _ if self.status().is_over() => return Err(Refused),
            Move::Take(10..) => return Err(Refused),
            Move::Take(points) => {
                self.score += u64::from(points + self.config.bonus);
                self.steps += 1;
                events.push(self.score);
            }
            Move::Key => {}
            Move::Lose => self.has_lost = true,
        }
        self.timing += self.clock;
        Ok(())
    }

    fn tick(&mut self, _: &mut impl Sink<u64>) {
        self.clock += u32::from(!self.status().is_over());
    }

    fn legal_steps(&self, out: &mut impl Sink<Move>) {
        if !self.status().is_over() {
            (1..=3).for_each(|points| out.push(Move::Take(points)));
        }
    }

    fn steps(&self) -> u64 {
        self.steps
    }

    fn reseed(&mut self, _: u64) {}

    fn status(&self) -> Status {
        let Config { goal, steps, .. } = self.config;
        if self.has_lost {
            Status::Lost
        } else if goal.is_some_and(|goal| self.score >= goal) || steps == Some(self.steps) {
            Status::Won
        } else {
            Status::Playing
        }
    }

    fn score(&self) -> u64 {
        self.score
    }

    fn checksum(&self) -> u64 {
        let mut sum = Checksum::new();
        sum.number(self.seed).number(self.score).number(self.steps).number(self.has_lost);
        sum.number(self.clock).number(self.timing).finish()
    }
}

impl Racer for Counter {
    const RACE_NAME: &'static str = "counter-race";
    type Handling = u8;

    fn handling(config: &Config) -> u8 {
        config.bonus
    }

    fn with_handling(config: Config, bonus: u8) -> Config {
        Config { bonus, ..config }
    }

    fn finish(config: &Config) -> Finish {
        match (config.goal, config.steps) {
            (Some(_), _) => Finish::Goal,
            (None, Some(_)) => Finish::Score,
            (None, None) => Finish::Endless,
        }
    }

    fn has_countdown(&self) -> bool {
        self.config.has_countdown
    }

    fn apply_in_race(
        &mut self,
        action: Move,
        events: &mut impl Sink<u64>,
    ) -> Result<Ticks, Refused> {
        self.apply(action, events)?;
        Ok(if matches!(action, Move::Take(_)) { self.config.wait.0 } else { Ticks::ZERO })
    }

    fn time_in_wait(&self) -> Ticks {
        self.config.wait.1
    }
}
