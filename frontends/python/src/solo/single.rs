//! What a Gymnasium `Env` holds.

use std::sync::Arc;

use grid_core::Named;
use numpy::PyArray1;
use pyo3::prelude::*;

use super::{
    any_env,
    run::{Run, Saved},
};
use crate::{
    draw::Frame,
    episodes::{Adviser, PartFields, part_fields},
    error::{ResetNeeded, invalid},
};

#[pyclass(module = "grid_arcade._native")]
#[derive(Clone)]
pub struct Single {
    pub(super) run: Run,
    pub(super) observation_len: usize,
    arguments: Arc<(String, String, bool)>,
}

#[pymethods]
impl Single {
    #[new]
    fn new(game: String, config: String, record: bool) -> PyResult<Self> {
        let run = Run::new(any_env::open(&game, &config, record)?);
        let observation_len = run.env().layout().len();
        Ok(Self { run, observation_len, arguments: (game, config, record).into() })
    }

    fn action_count(&self) -> usize {
        self.run.env().action_count()
    }

    fn parts(&self) -> Vec<PartFields> {
        part_fields(&self.run.env().layout())
    }

    fn reset(&mut self, seed: Option<u64>) -> PyResult<()> {
        self.run.reset(seed)
    }

    /// The reward, and whether the episode has terminated.
    fn step(&mut self, action: u32) -> PyResult<(f64, bool)> {
        if self.run.is_terminated() {
            return Err(ResetNeeded::new_err("the episode is over; call reset()"));
        }
        let outcome = self.run.step(action);
        Ok((outcome.reward, outcome.terminated))
    }

    /// The score, whether the game is won, and whether the last action was illegal.
    fn standing(&self) -> (u64, bool, bool) {
        let outcome = self.run.outcome();
        (outcome.score, outcome.won, outcome.illegal)
    }

    fn observe<'py>(
        &self,
        py: Python<'py>,
    ) -> (Bound<'py, PyArray1<u8>>, Bound<'py, PyArray1<bool>>) {
        let mut observation = vec![0; self.observation_len];
        let mut mask = vec![false; self.action_count()];
        self.run.env().write(&mut observation, &mut mask);
        (PyArray1::from_slice(py, &observation), PyArray1::from_slice(py, &mask))
    }

    fn bot_action(&mut self, py: Python, bot: &str) -> PyResult<usize> {
        let adviser = Adviser::from_name(bot).map_err(invalid)?;
        Ok(py.detach(|| self.run.advice(adviser)))
    }

    fn replay(&self) -> PyResult<String> {
        self.run.env().replay()
    }

    fn text(&self) -> String {
        self.run.env().drawn().text()
    }

    fn picture<'py>(&self, py: Python<'py>) -> Frame<'py> {
        self.run.env().drawn().picture().into_frame(py)
    }

    fn __deepcopy__(&self, _memo: &Bound<PyAny>) -> Self {
        self.clone()
    }

    fn __getnewargs__(&self) -> (String, String, bool) {
        (*self.arguments).clone()
    }

    fn __getstate__(&self) -> Saved {
        self.run.save()
    }

    fn __setstate__(&mut self, saved: Saved) -> PyResult<()> {
        self.run.restore(saved)
    }
}
