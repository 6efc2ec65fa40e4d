//! What a Gymnasium `VectorEnv` holds: many runs of one game, stepped without the GIL.

use grid_core::Named;
use numpy::{PyArray1, PyReadonlyArray1};
use pyo3::prelude::*;

use super::{
    outputs::{Arrays, Outputs},
    run::{Outcome, Run, Saved},
    single::Single,
    workers::Workers,
};
use crate::{
    episodes::Adviser,
    error::{ResetNeeded, invalid},
};

#[pyclass(module = "grid_arcade._native")]
pub struct Batch {
    model: Single,
    runs: Vec<Run>,
    workers: Workers,
    step_limit: Option<usize>,
}

#[pymethods]
impl Batch {
    #[new]
    fn new(
        model: &Single,
        count: std::num::NonZeroUsize,
        threads: usize,
        step_limit: Option<usize>,
    ) -> PyResult<Self> {
        let workers = Workers::new(threads.min(count.get()))?;
        let runs = vec![model.run.clone(); count.get()];
        Ok(Self { model: model.clone(), runs, workers, step_limit })
    }

    /// Resets the environments that `chosen` marks, and writes every row.
    fn reset(
        &mut self,
        py: Python,
        chosen: Vec<bool>,
        seeds: Vec<Option<u64>>,
        mut arrays: Arrays,
    ) -> PyResult<()> {
        self.check_count(chosen.len())?;
        self.check_count(seeds.len())?;
        self.fill(py, &mut arrays, |index, run| {
            if chosen[index] {
                run.reset(seeds[index])?;
            }
            Ok(run.outcome())
        })
    }

    /// Steps every environment. One whose episode has ended is reset instead, if `autoreset`.
    fn step(
        &mut self,
        py: Python,
        actions: PyReadonlyArray1<i64>,
        autoreset: bool,
        mut arrays: Arrays,
    ) -> PyResult<()> {
        let actions = self.checked(actions.as_slice()?)?;
        let limit = self.step_limit;
        let has_ended = |run: &Run| run.is_terminated() || is_truncated(run, limit);
        if !autoreset && let Some(index) = self.runs.iter().position(has_ended) {
            return Err(ResetNeeded::new_err(format!(
                "the episode of environment {index} is over; mark it in reset's `reset_mask` option"
            )));
        }
        self.fill(py, &mut arrays, |index, run| {
            if has_ended(run) {
                run.reset(None).map(|()| run.outcome())
            } else {
                Ok(run.step(actions[index]))
            }
        })
    }

    /// Resets the environments whose episodes have ended, and writes only their rows.
    fn reset_ended(&mut self, py: Python, mut arrays: Arrays) -> PyResult<()> {
        let (mut outputs, limit) = (self.outputs(&mut arrays)?, self.step_limit);
        py.detach(|| {
            for (row, run) in self.runs.iter_mut().enumerate() {
                if run.is_terminated() || is_truncated(run, limit) {
                    run.reset(None)?;
                    outputs.write(row, run, run.outcome(), false);
                }
            }
            Ok(())
        })
    }

    fn bot_actions<'py>(
        &mut self,
        py: Python<'py>,
        bot: &str,
    ) -> PyResult<Bound<'py, PyArray1<i64>>> {
        let adviser = Adviser::from_name(bot).map_err(invalid)?;
        let mut actions = vec![0; self.runs.len()];
        let size = self.workers.job_size(self.runs.len());
        py.detach(|| {
            let jobs = self.runs.chunks_mut(size).zip(actions.chunks_mut(size));
            self.workers.run(jobs, |(runs, actions)| {
                for (run, action) in runs.iter_mut().zip(actions) {
                    *action = run.advice(adviser) as i64;
                }
                Ok(())
            })
        })?;
        Ok(PyArray1::from_vec(py, actions))
    }

    /// A copy of one environment.
    fn single(&self, index: usize) -> PyResult<Single> {
        let run = self.runs.get(index).ok_or_else(|| invalid("there is no such environment"))?;
        let mut single = self.model.clone();
        single.run = run.clone();
        Ok(single)
    }

    fn __deepcopy__(&self, _memo: &Bound<PyAny>) -> PyResult<Self> {
        let workers = Workers::new(self.workers.threads())?;
        Ok(Self { model: self.model.clone(), runs: self.runs.clone(), workers, ..*self })
    }

    fn __getnewargs__(&self) -> (Single, usize, usize, Option<usize>) {
        (self.model.clone(), self.runs.len(), self.workers.threads(), self.step_limit)
    }

    fn __getstate__(&self) -> Vec<Saved> {
        self.runs.iter().map(Run::save).collect()
    }

    fn __setstate__(&mut self, saved: Vec<Saved>) -> PyResult<()> {
        self.check_count(saved.len())?;
        self.runs.iter_mut().zip(saved).try_for_each(|(run, saved)| run.restore(saved))
    }
}

impl Batch {
    fn check_count(&self, count: usize) -> PyResult<()> {
        let wanted = self.runs.len();
        if count == wanted {
            Ok(())
        } else {
            Err(invalid(format!("give one value for each of {wanted} environments, not {count}")))
        }
    }

    /// A copy, since another Python thread may write to the array once the GIL is released.
    fn checked(&self, actions: &[i64]) -> PyResult<Vec<u32>> {
        self.check_count(actions.len())?;
        let last = self.model.run.env().action_count() as i64 - 1;
        match actions.iter().position(|action| !(0..=last).contains(action)) {
            Some(index) => Err(invalid(format!(
                "action {} of environment {index} is out of range; actions are 0 to {last}",
                actions[index]
            ))),
            None => Ok(actions.iter().map(|&action| action as u32).collect()),
        }
    }

    fn outputs<'a>(&self, arrays: &'a mut Arrays) -> PyResult<Outputs<'a>> {
        let mask_len = self.model.run.env().action_count();
        Outputs::of(arrays, self.runs.len(), self.model.observation_len, mask_len)
    }

    /// Lets `advance` change each run, and writes its row while the game is in the cache.
    fn fill(
        &mut self,
        py: Python,
        arrays: &mut Arrays,
        advance: impl Fn(usize, &mut Run) -> PyResult<Outcome> + Sync,
    ) -> PyResult<()> {
        let (mut outputs, limit) = (self.outputs(arrays)?, self.step_limit);
        let size = self.workers.job_size(self.runs.len());
        py.detach(|| {
            let jobs = self.runs.chunks_mut(size).enumerate();
            let jobs = jobs.map(|(job, runs)| (job * size, outputs.take_rows(runs.len()), runs));
            self.workers.run(jobs, |(first, mut outputs, runs)| {
                for (row, run) in runs.iter_mut().enumerate() {
                    let outcome = advance(first + row, run)?;
                    outputs.write(row, run, outcome, is_truncated(run, limit));
                }
                Ok(())
            })
        })
    }
}

fn is_truncated(run: &Run, step_limit: Option<usize>) -> bool {
    step_limit.is_some_and(|limit| run.steps() >= limit)
}
