//! One environment's episodes, one after another.

use grid_core::Status;
use pyo3::PyResult;

use super::{
    any_env::{AnyEnv, Standing},
    history::History,
};
use crate::episodes::{Adviser, bot_seed, check_restored, next_seed, random_action};

/// A level of Sushi Match may have no deal for some seeds. So many are tried for one episode.
const SEEDS_TO_TRY: usize = 100;

/// An episode in a pickle: its seed, its actions and the checksum that they lead to.
pub type Saved = (u64, Vec<u32>, u64);

pub struct Run {
    env: Box<dyn AnyEnv>,
    seed: u64,
    actions: History,
    standing: Standing,
    was_illegal: bool,
}

/// What a step or a reset gives besides its observation and mask.
#[derive(Clone, Copy)]
pub struct Outcome {
    pub reward: f64,
    pub terminated: bool,
    pub score: u64,
    pub won: bool,
    pub illegal: bool,
}

impl Clone for Run {
    fn clone(&self) -> Self {
        Self { env: self.env.copy(), actions: self.actions.clone(), ..*self }
    }
}

impl Run {
    /// `env` must be at the start of seed 0.
    pub fn new(env: Box<dyn AnyEnv>) -> Self {
        let actions = History::new(env.action_count());
        Self { standing: env.standing(), env, seed: 0, actions, was_illegal: false }
    }

    pub fn env(&self) -> &dyn AnyEnv {
        &*self.env
    }

    /// The steps of this episode, illegal ones included.
    pub fn steps(&self) -> usize {
        self.actions.len()
    }

    /// Whether a step has ended the episode.
    pub fn is_terminated(&self) -> bool {
        self.standing.status.is_over() && self.steps() > 0
    }

    /// Starts the episode of a seed, or else the one that follows from this one's.
    pub fn reset(&mut self, seed: Option<u64>) -> PyResult<()> {
        if let Some(seed) = seed {
            return self.restart(seed);
        }
        let mut seed = next_seed(self.seed);
        for _ in 1..SEEDS_TO_TRY {
            if self.restart(seed).is_ok() {
                return Ok(());
            }
            seed = next_seed(seed);
        }
        self.restart(seed)
    }

    pub fn step(&mut self, action: u32) -> Outcome {
        let score_before = self.standing.score;
        self.was_illegal = !self.env.step(action as usize);
        self.standing = self.env.standing();
        self.actions.push(action);
        let reward = self.standing.score.wrapping_sub(score_before).cast_signed() as f64;
        Outcome { reward, ..self.outcome() }
    }

    /// How the episode stands, with no reward.
    pub fn outcome(&self) -> Outcome {
        Outcome {
            reward: 0.0,
            terminated: self.is_terminated(),
            score: self.standing.score,
            won: self.standing.status == Status::Won,
            illegal: self.was_illegal,
        }
    }

    pub fn mask(&self) -> Vec<bool> {
        let mut mask = vec![false; self.env.action_count()];
        self.env.write_mask(&mut mask);
        mask
    }

    /// A legal action, or 0 if there is none.
    pub fn advice(&mut self, adviser: Adviser) -> usize {
        match adviser {
            Adviser::Best => (self.env.best_action())
                .unwrap_or_else(|| self.mask().iter().position(|&legal| legal).unwrap_or(0)),
            Adviser::Random => random_action(&self.mask(), bot_seed(self.seed, self.steps())),
        }
    }

    pub fn save(&self) -> Saved {
        (self.seed, self.actions.iter().collect(), self.env.checksum())
    }

    pub fn restore(&mut self, (seed, actions, checksum): Saved) -> PyResult<()> {
        self.restart(seed)?;
        for action in actions {
            self.step(action);
        }
        check_restored(self.env.checksum(), checksum)
    }

    fn restart(&mut self, seed: u64) -> PyResult<()> {
        self.env.restart(seed)?;
        (self.seed, self.standing, self.was_illegal) = (seed, self.env.standing(), false);
        self.actions.clear();
        Ok(())
    }
}
