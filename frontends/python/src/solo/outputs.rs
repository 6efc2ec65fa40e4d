//! The arrays that a batch fills, with a row for each environment.

use numpy::{PyReadwriteArray1, PyReadwriteArray2};
use pyo3::prelude::*;

use super::run::{Outcome, Run};
use crate::error::invalid;

/// Python's `Outputs`, a tuple in this order.
#[derive(FromPyObject)]
pub struct Arrays<'py>(
    PyReadwriteArray2<'py, u8>,
    PyReadwriteArray2<'py, bool>,
    PyReadwriteArray1<'py, f64>,
    PyReadwriteArray1<'py, i64>,
    PyReadwriteArray2<'py, bool>,
);

/// Some consecutive rows of each array.
pub struct Outputs<'a> {
    observation_len: usize,
    mask_len: usize,
    observations: &'a mut [u8],
    masks: &'a mut [bool],
    rewards: &'a mut [f64],
    scores: &'a mut [i64],
    /// Terminated, truncated, won and illegal.
    flags: [&'a mut [bool]; 4],
}

impl<'a> Outputs<'a> {
    pub fn of(
        Arrays(observations, masks, rewards, scores, flags): &'a mut Arrays,
        rows: usize,
        observation_len: usize,
        mask_len: usize,
    ) -> PyResult<Self> {
        let (observations, masks) = (observations.as_slice_mut()?, masks.as_slice_mut()?);
        let (rewards, scores) = (rewards.as_slice_mut()?, scores.as_slice_mut()?);
        let flags = flags.as_slice_mut()?;
        let lengths = [observations.len(), masks.len(), rewards.len(), scores.len(), flags.len()];
        if lengths != [observation_len, mask_len, 1, 1, 4].map(|columns| rows * columns) {
            return Err(invalid("the arrays to fill are not of this batch's shape"));
        }
        let mut flags = flags;
        let flags = std::array::from_fn(|_| take_front(&mut flags, rows));
        Ok(Self { observation_len, mask_len, observations, masks, rewards, scores, flags })
    }

    /// Takes the first rows away, for one thread to fill.
    pub fn take_rows(&mut self, rows: usize) -> Self {
        Self {
            observations: take_front(&mut self.observations, rows * self.observation_len),
            masks: take_front(&mut self.masks, rows * self.mask_len),
            rewards: take_front(&mut self.rewards, rows),
            scores: take_front(&mut self.scores, rows),
            flags: self.flags.each_mut().map(|flags| take_front(flags, rows)),
            ..*self
        }
    }

    pub fn write(&mut self, row: usize, run: &Run, outcome: Outcome, truncated: bool) {
        run.env().write(
            &mut self.observations[row * self.observation_len..][..self.observation_len],
            &mut self.masks[row * self.mask_len..][..self.mask_len],
        );
        self.rewards[row] = outcome.reward;
        self.scores[row] = outcome.score.cast_signed();
        let values = [outcome.terminated, truncated, outcome.won, outcome.illegal];
        for (flags, value) in self.flags.iter_mut().zip(values) {
            flags[row] = value;
        }
    }
}

fn take_front<'a, T>(slice: &mut &'a mut [T], len: usize) -> &'a mut [T] {
    let (front, rest) = std::mem::take(slice).split_at_mut(len);
    *slice = rest;
    front
}
