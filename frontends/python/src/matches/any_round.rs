//! Both matches behind one trait, with the built-in opponents in their seats.

use grid_core::{
    Game, Named,
    matches::{Match, Seat, SeatBot, Skill},
    spaces::{Layout, MatchEnv, SeatSpace},
};
use pyo3::{PyResult, pyfunction};
use serde::{Serialize, de::DeserializeOwned};
use snake::{
    Snake,
    arena::{Arena, ArenaBot, ArenaConfig, ArenaSpace},
};
use tetris::{
    think::{Position, Thinker},
    versus::{Versus, VersusBot, VersusConfig, VersusSpace},
};

use crate::{
    draw::Draw,
    episodes::{bot_seed, replay_json},
    error::invalid,
    setup::{self, Level},
};

grid_core::named_enum! {
    enum Kind: "match" {
        Versus = "versus",
        Arena = "arena",
    }
}

/// The config that `Table` takes, with `settings` in JSON laid over it.
#[pyfunction]
pub fn match_config(
    kind: &str,
    seats: usize,
    level: Option<Level>,
    settings: &str,
) -> PyResult<String> {
    let config = match (Kind::from_name(kind).map_err(invalid)?, level) {
        (Kind::Versus, Some(_)) => return Err(invalid("versus has no levels; leave out level")),
        (Kind::Versus, None) => {
            setup::to_value(&setup::with_settings(VersusConfig::new(seats), settings)?)
        }
        (Kind::Arena, level) => {
            let mut config = ArenaConfig::new(seats);
            if let Some(level) = level {
                config = config.with_own_level(level.config::<Snake>()?);
            }
            setup::to_value(&setup::with_settings(config, settings)?)
        }
    };
    Ok(config?.to_string())
}

/// `skills` has `None` for each seat of an agent.
pub fn open(
    kind: &str,
    config: &str,
    skills: Vec<Option<Skill>>,
    record: bool,
) -> PyResult<Box<dyn AnyRound>> {
    match Kind::from_name(kind).map_err(invalid)? {
        Kind::Versus => Round::<VersusSpace>::open(config, skills, record),
        Kind::Arena => Round::<ArenaSpace>::open(config, skills, record),
    }
}

/// How one seat stands.
pub struct Standing {
    pub score: u64,
    /// Once the seat is out or the round is over: 1 for a win, 0 for a draw and -1 for a loss.
    pub result: Option<i8>,
}

pub trait AnyRound: Send + Sync {
    fn action_count(&self) -> usize;
    fn layout(&self) -> Layout;
    fn restart(&mut self, seed: u64) -> PyResult<()>;
    /// Whether the action is legal. If not, the seat makes no move in this step.
    fn choose(&mut self, seat: Seat, action: usize) -> bool;
    /// Lets the time of a step pass, in which the bots play.
    fn advance(&mut self) -> PyResult<()>;
    fn standing(&self, seat: Seat) -> Standing;
    fn observe(&self, seat: Seat, observation: &mut [u8]);
    fn write_mask(&self, seat: Seat, mask: &mut [bool]);
    fn best_action(&self, seat: Seat, seed: u64) -> Option<usize>;
    fn checksum(&self) -> u64;
    fn replay(&self) -> PyResult<String>;
    fn drawn(&self) -> &dyn Draw;
    fn copy(&self) -> Box<dyn AnyRound>;
}

/// All that this crate needs of a match.
trait Playable: Match<Config: Serialize + DeserializeOwned, Move: Serialize> + Draw {
    type Bot: SeatBot<Self> + Clone + Send + Sync;

    fn bot(skill: Skill, seed: u64) -> Self::Bot;

    /// The step that the `best` bot would take in a seat.
    fn best_step(&self, seat: Seat, seed: u64) -> Option<Self::Move>;
}

impl Playable for Versus {
    type Bot = VersusBot;

    fn bot(skill: Skill, seed: u64) -> VersusBot {
        VersusBot::new(skill, seed)
    }

    /// A seated bot thinks while it waits, so one that is asked just once would think too little.
    fn best_step(&self, seat: Seat, _seed: u64) -> Option<tetris::Action> {
        let mut thinker = Thinker::new();
        thinker.start(&Position::in_versus(self, seat)?);
        thinker.think(VersusBot::BEST_NODES);
        Some(thinker.choices().first()?.step)
    }
}

impl Playable for Arena {
    type Bot = ArenaBot;

    fn bot(skill: Skill, seed: u64) -> ArenaBot {
        ArenaBot::new(skill, seed)
    }

    /// The bot presses keys, and none to go straight on.
    fn best_step(&self, seat: Seat, seed: u64) -> Option<snake::Action> {
        Some(snake::Action::Step(match ArenaBot::new(Skill::Best, seed).choose(self, seat) {
            Some(snake::Action::Turn(way)) => way,
            _ => self.snake(seat)?.facing(),
        }))
    }
}

#[derive(Clone)]
struct Round<S: SeatSpace<Match: Playable>> {
    env: MatchEnv<S>,
    skills: Vec<Option<Skill>>,
    bots: Vec<Option<<S::Match as Playable>::Bot>>,
}

impl<S: SeatSpace<Match: Playable>> Round<S> {
    fn open(config: &str, skills: Vec<Option<Skill>>, record: bool) -> PyResult<Box<dyn AnyRound>> {
        let new = if record { MatchEnv::<S>::recorded } else { MatchEnv::new };
        let env = new(&setup::from_json(config)?, 0).map_err(invalid)?;
        if env.game().seats() != skills.len() {
            return Err(invalid("the config is for another number of seats"));
        }
        let mut round = Self { env, skills, bots: Vec::new() };
        round.restart(0)?;
        Ok(Box::new(round))
    }
}

impl<S: SeatSpace<Match: Playable>> AnyRound for Round<S> {
    fn action_count(&self) -> usize {
        self.env.action_count()
    }

    fn layout(&self) -> Layout {
        self.env.layout()
    }

    fn restart(&mut self, seed: u64) -> PyResult<()> {
        self.env.restart(seed).map_err(invalid)?;
        let bot = |(seat, skill): (usize, &Option<Skill>)| {
            skill.map(|skill| S::Match::bot(skill, bot_seed(seed, seat)))
        };
        self.bots = self.skills.iter().enumerate().map(bot).collect();
        Ok(())
    }

    fn choose(&mut self, seat: Seat, action: usize) -> bool {
        self.env.choose(seat, action).is_ok()
    }

    fn advance(&mut self) -> PyResult<()> {
        self.env.advance_with(&mut self.bots).map_err(invalid)
    }

    fn standing(&self, seat: Seat) -> Standing {
        let game = self.env.game();
        let is_over = game.status().is_over();
        let result = (is_over || !game.is_playing(seat)).then(|| {
            let is_first = is_over && game.standings().places()[seat.index()] == 1;
            if is_first { i8::from(game.winner().is_some()) } else { -1 }
        });
        Standing { score: game.score_of(seat), result }
    }

    fn observe(&self, seat: Seat, observation: &mut [u8]) {
        self.env.observe(seat, observation);
    }

    fn write_mask(&self, seat: Seat, mask: &mut [bool]) {
        self.env.write_mask(seat, mask);
    }

    fn best_action(&self, seat: Seat, seed: u64) -> Option<usize> {
        self.env.number(seat, self.env.game().best_step(seat, seed)?)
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

    fn copy(&self) -> Box<dyn AnyRound> {
        Box::new(self.clone())
    }
}
