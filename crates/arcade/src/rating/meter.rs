//! Counting work, so as to pause after each slice of it.

use std::{
    future, mem,
    ops::Range,
    sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed},
    task::Poll,
};

/// About a microsecond of an optimised build.
pub(super) type Work = u64;

const SLICE: Work = 1_500;

/// Shared by a judge and its rater. The atomics only let both move to another thread.
#[derive(Debug, Default)]
pub(super) struct Meter {
    spent_in_slice: AtomicU64,
    percent: AtomicU32,
}

impl Meter {
    pub fn progress(&self) -> f32 {
        self.percent.load(Relaxed) as f32 / 100.0
    }

    /// A part of the job, which may take `budget` and moves the progress across `percents`.
    pub fn stage(&self, percents: Range<u32>, budget: Work) -> Stage<'_> {
        Stage { meter: self, percents, budget, spent: 0 }
    }
}

pub(super) struct Stage<'a> {
    meter: &'a Meter,
    percents: Range<u32>,
    budget: Work,
    spent: Work,
}

impl Stage<'_> {
    pub fn has_budget(&self) -> bool {
        self.spent < self.budget
    }

    /// Counts work that was just done, and pauses if that used up the slice.
    pub async fn spend(&mut self, work: Work) {
        self.spent += work;
        self.report(self.spent, self.budget);
        if self.meter.spent_in_slice.fetch_add(work, Relaxed) + work >= SLICE {
            self.meter.spent_in_slice.store(0, Relaxed);
            pause().await;
        }
    }

    /// A stage ends with its task or with its budget, so the one that is further on is shown.
    pub fn report(&self, done: u64, whole: u64) {
        let Range { start, end } = self.percents;
        let gained = u64::from(end - start) * done.min(whole) / whole;
        self.meter.percent.fetch_max(start + gained as u32, Relaxed);
    }
}

/// Nothing is woken: the rater polls again when it is told to advance.
fn pause() -> impl Future<Output = ()> {
    let mut has_paused = false;
    future::poll_fn(move |_| {
        if mem::replace(&mut has_paused, true) { Poll::Ready(()) } else { Poll::Pending }
    })
}
