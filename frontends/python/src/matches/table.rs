//! What a PettingZoo `ParallelEnv` holds.

use grid_core::{
    Named,
    matches::{Seat, Skill},
};
use numpy::PyArray1;
use pyo3::prelude::*;

use super::any_round::{self, AnyRound};
use crate::{
    draw::Frame,
    episodes::{
        Adviser, PartFields, bot_seed, check_restored, next_seed, part_fields, random_action,
    },
    error::invalid,
};

/// One step: each agent's seat and action.
type Choices = Vec<(u8, usize)>;
/// The kind, the config, each seat's bot if it has one, and whether to record.
type Arguments = (String, String, Vec<Option<String>>, bool);
/// An episode in a pickle: its seed, its steps and the checksum that they lead to.
type Saved = (u64, Vec<Choices>, u64);

#[pyclass(module = "grid_arcade._native")]
pub struct Table {
    round: Box<dyn AnyRound>,
    arguments: Arguments,
    seed: u64,
    steps: Vec<Choices>,
}

#[pymethods]
impl Table {
    #[new]
    fn new(
        kind: String,
        config: String,
        bots: Vec<Option<String>>,
        record: bool,
    ) -> PyResult<Self> {
        let skills = bots.iter().map(|bot| bot.as_deref().map(Skill::from_name).transpose());
        let skills = skills.collect::<Result<_, _>>().map_err(invalid)?;
        let round = any_round::open(&kind, &config, skills, record)?;
        Ok(Self { round, arguments: (kind, config, bots, record), seed: 0, steps: Vec::new() })
    }

    fn action_count(&self) -> usize {
        self.round.action_count()
    }

    fn parts(&self) -> Vec<PartFields> {
        part_fields(&self.round.layout())
    }

    fn steps(&self) -> usize {
        self.steps.len()
    }

    /// Starts the round of a seed, or else the one that follows from this one's.
    fn reset(&mut self, seed: Option<u64>) -> PyResult<()> {
        let seed = seed.unwrap_or(next_seed(self.seed));
        self.round.restart(seed)?;
        self.seed = seed;
        self.steps.clear();
        Ok(())
    }

    /// The seats whose actions were illegal.
    fn step(&mut self, py: Python, choices: Choices) -> PyResult<Vec<usize>> {
        let mut illegal = Vec::new();
        for &(seat, action) in &choices {
            if !self.round.choose(Seat(seat), action) {
                illegal.push(seat.into());
            }
        }
        self.steps.push(choices);
        py.detach(|| self.round.advance())?;
        Ok(illegal)
    }

    /// A seat's score, and its result once it has one.
    fn standing(&self, seat: u8) -> (u64, Option<i8>) {
        let standing = self.round.standing(Seat(seat));
        (standing.score, standing.result)
    }

    fn observe<'py>(&self, py: Python<'py>, seat: u8) -> Bound<'py, PyArray1<u8>> {
        let mut observation = vec![0; self.round.layout().len()];
        self.round.observe(Seat(seat), &mut observation);
        PyArray1::from_vec(py, observation)
    }

    fn mask<'py>(&self, py: Python<'py>, seat: u8) -> Bound<'py, PyArray1<bool>> {
        PyArray1::from_vec(py, self.mask_of(Seat(seat)))
    }

    fn bot_action(&self, py: Python, seat: u8, bot: &str) -> PyResult<usize> {
        let adviser = Adviser::from_name(bot).map_err(invalid)?;
        // The first turns are the seeds of the seated bots.
        let turn = (self.steps.len() + 1) * Seat::MOST + usize::from(seat);
        let (seat, seed) = (Seat(seat), bot_seed(self.seed, turn));
        let best = match adviser {
            Adviser::Best => py.detach(|| self.round.best_action(seat, seed)),
            Adviser::Random => None,
        };
        Ok(best.unwrap_or_else(|| random_action(&self.mask_of(seat), seed)))
    }

    fn replay(&self) -> PyResult<String> {
        self.round.replay()
    }

    fn text(&self) -> String {
        self.round.drawn().text()
    }

    fn picture<'py>(&self, py: Python<'py>) -> Frame<'py> {
        self.round.drawn().picture().into_frame(py)
    }

    fn __deepcopy__(&self, _memo: &Bound<PyAny>) -> Self {
        let (arguments, steps) = (self.arguments.clone(), self.steps.clone());
        Self { round: self.round.copy(), arguments, seed: self.seed, steps }
    }

    fn __getnewargs__(&self) -> Arguments {
        self.arguments.clone()
    }

    fn __getstate__(&self) -> Saved {
        (self.seed, self.steps.clone(), self.round.checksum())
    }

    /// The bots think their moves again, and so come to the state of mind that they had.
    fn __setstate__(&mut self, py: Python, saved: Saved) -> PyResult<()> {
        let (seed, steps, checksum) = saved;
        self.reset(Some(seed))?;
        for choices in steps {
            self.step(py, choices)?;
        }
        check_restored(self.round.checksum(), checksum)
    }
}

impl Table {
    fn mask_of(&self, seat: Seat) -> Vec<bool> {
        let mut mask = vec![false; self.round.action_count()];
        self.round.write_mask(seat, &mut mask);
        mask
    }
}
