//! The five environments behind one trait, so that all the rest is written and compiled once.

use grid_core::{
    Game, Named, Status,
    spaces::{Env, Layout, Space},
};
use match3::{Match3, Match3Space};
use onet_path::{Onet, OnetSpace};
use pyo3::{PyResult, pyfunction};
use serde::Serialize;
use snake::{Snake, SnakeSpace};
use tetris::{KeySpace, PlacementSpace, Tetris};

use super::teacher::{HasBestBot, Teacher};
use crate::{
    draw::Draw,
    episodes::replay_json,
    error::invalid,
    setup::{self, Level, Presets},
};

grid_core::named_enum! {
    /// The name in an environment's ID.
    enum Kind: "game" {
        Onet = "Onet",
        Blocks = "Blocks",
        BlocksKeys = "BlocksKeys",
        Match3 = "Match3",
        Snake = "Snake",
    }
}

/// The config that `Single` takes for a mode or a level, with `settings` in JSON laid over it.
#[pyfunction]
pub fn solo_config(
    game: &str,
    mode: Option<&str>,
    level: Option<Level>,
    settings: &str,
) -> PyResult<String> {
    let read = match Kind::from_name(game).map_err(invalid)? {
        Kind::Onet => setup::solo::<Onet>,
        Kind::Blocks | Kind::BlocksKeys => setup::solo::<Tetris>,
        Kind::Match3 => setup::solo::<Match3>,
        Kind::Snake => setup::solo::<Snake>,
    };
    read(mode, level.as_ref(), settings)
}

pub fn open(game: &str, config: &str, record: bool) -> PyResult<Box<dyn AnyEnv>> {
    match Kind::from_name(game).map_err(invalid)? {
        Kind::Onet => TaughtEnv::<OnetSpace>::open(config, record),
        Kind::Blocks => TaughtEnv::<PlacementSpace>::open(config, record),
        Kind::BlocksKeys => TaughtEnv::<KeySpace>::open(config, record),
        Kind::Match3 => TaughtEnv::<Match3Space>::open(config, record),
        Kind::Snake => TaughtEnv::<SnakeSpace>::open(config, record),
    }
}

/// How a game stands. It has no third field, so that it is returned in registers.
#[derive(Clone, Copy)]
pub struct Standing {
    pub score: u64,
    pub status: Status,
}

pub trait AnyEnv: Send + Sync {
    fn action_count(&self) -> usize;
    fn layout(&self) -> Layout;
    fn restart(&mut self, seed: u64) -> PyResult<()>;
    /// Whether the action was legal. If not, the time of a step passes with no move.
    fn step(&mut self, action: usize) -> bool;
    fn standing(&self) -> Standing;
    fn write(&self, observation: &mut [u8], mask: &mut [bool]);
    fn write_mask(&self, mask: &mut [bool]);
    fn best_action(&mut self) -> Option<usize>;
    fn checksum(&self) -> u64;
    fn replay(&self) -> PyResult<String>;
    fn drawn(&self) -> &dyn Draw;
    /// The teacher stays behind: a search copies often, and a bot's memory may be large.
    fn copy(&self) -> Box<dyn AnyEnv>;
}

/// All that this crate needs of a game.
trait Playable: Game<Action: Serialize> + Presets + HasBestBot + Draw {}

impl<G: Game<Action: Serialize> + Presets + HasBestBot + Draw> Playable for G {}

struct TaughtEnv<S: Space<Game: Playable>> {
    env: Env<S>,
    teacher: Option<Box<Teacher<S::Game>>>,
}

impl<S: Space<Game: Playable>> TaughtEnv<S> {
    fn open(config: &str, record: bool) -> PyResult<Box<dyn AnyEnv>> {
        let new = if record { Env::<S>::recorded } else { Env::new };
        let env = new(&setup::from_json(config)?, 0).map_err(invalid)?;
        Ok(Box::new(Self { env, teacher: None }))
    }
}

impl<S: Space<Game: Playable>> AnyEnv for TaughtEnv<S> {
    fn action_count(&self) -> usize {
        self.env.action_count()
    }

    fn layout(&self) -> Layout {
        self.env.layout()
    }

    fn restart(&mut self, seed: u64) -> PyResult<()> {
        self.env.restart(seed).map_err(|cause| invalid(format!("seed {seed}: {cause}")))?;
        self.teacher = None;
        Ok(())
    }

    fn step(&mut self, action: usize) -> bool {
        let was_legal = self.env.step(action).is_ok();
        if !was_legal {
            self.env.idle();
        }
        was_legal
    }

    fn standing(&self) -> Standing {
        let game = self.env.game();
        Standing { score: game.score(), status: game.status() }
    }

    fn write(&self, observation: &mut [u8], mask: &mut [bool]) {
        self.env.observe(observation);
        self.env.write_mask(mask);
    }

    fn write_mask(&self, mask: &mut [bool]) {
        self.env.write_mask(mask);
    }

    fn best_action(&mut self) -> Option<usize> {
        let seed = self.env.episode().seed();
        self.teacher.get_or_insert_with(|| Box::new(Teacher::new(seed))).advise(&self.env)
    }

    fn checksum(&self) -> u64 {
        self.env.game().checksum()
    }

    fn replay(&self) -> PyResult<String> {
        replay_json(self.env.episode())
    }

    fn drawn(&self) -> &dyn Draw {
        self.env.game()
    }

    fn copy(&self) -> Box<dyn AnyEnv> {
        Box::new(Self { env: self.env.clone(), teacher: None })
    }
}
