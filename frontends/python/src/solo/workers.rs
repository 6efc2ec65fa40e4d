//! Threads for jobs of a few microseconds each.

use std::{
    hint, process,
    sync::{
        Arc, Mutex, OnceLock,
        atomic::{AtomicUsize, Ordering},
    },
    time::{Duration, Instant},
};

use pyo3::PyResult;
use rayon_core::{ThreadPool, ThreadPoolBuilder};

use crate::error::invalid;

/// With several jobs each, a thread that is done early can help the others.
const JOBS_PER_THREAD: usize = 8;
/// Going to sleep and waking up take as long as a whole step of Snake, so a thread first spins.
const PATIENCE: Duration = Duration::from_micros(100);
/// A helper that has done its jobs needs a moment to tell the pool.
const HANDOVER: Duration = Duration::from_nanos(500);

pub struct Workers {
    /// The threads besides the caller's, and the process that has them: a fork's child does not.
    helpers: Option<(ThreadPool, u32)>,
    /// Counts the calls of `run`, so that a helper that spins sees the next one.
    calls: Arc<AtomicUsize>,
}

impl Workers {
    pub fn new(threads: usize) -> PyResult<Self> {
        let pool = (threads > 1).then(|| ThreadPoolBuilder::new().num_threads(threads - 1).build());
        let helpers = pool.transpose().map_err(invalid)?.map(|pool| (pool, process::id()));
        Ok(Self { helpers, calls: Arc::default() })
    }

    pub fn threads(&self) -> usize {
        self.helpers.as_ref().map_or(1, |(pool, _)| pool.current_num_threads() + 1)
    }

    /// How many items to put in each job.
    pub fn job_size(&self, items: usize) -> usize {
        if self.helpers.is_some() {
            items.div_ceil(self.threads() * JOBS_PER_THREAD)
        } else {
            items
        }
    }

    /// Does each job once, and gives the error of one that failed.
    pub fn run<Job: Send>(
        &self,
        mut jobs: impl Iterator<Item = Job>,
        work: impl Fn(Job) -> PyResult<()> + Sync,
    ) -> PyResult<()> {
        let Some((pool, _)) = self.helpers.as_ref().filter(|(_, owner)| *owner == process::id())
        else {
            return jobs.try_for_each(work);
        };
        let jobs: Vec<_> = jobs.map(|job| Mutex::new(Some(job))).collect();
        let failure = OnceLock::new();
        let busy = AtomicUsize::new(self.threads());
        // Each thread begins with the same jobs every time, whose games are still in its cache.
        let work_as = |thread: usize| {
            let (others, own) = jobs.split_at(thread * jobs.len() / self.threads());
            for slot in own.iter().chain(others.iter().rev()) {
                let job = slot.lock().ok().and_then(|mut slot| slot.take());
                if let Some(Err(error)) = job.map(&work) {
                    failure.get_or_init(|| error);
                }
            }
            busy.fetch_sub(1, Ordering::Relaxed);
        };
        pool.in_place_scope(|scope| {
            scope.spawn_broadcast(|_, helper| work_as(helper.index()));
            let calls = Arc::clone(&self.calls);
            let call = calls.fetch_add(1, Ordering::Release) + 1;
            pool.spawn_broadcast(move |_| spin(PATIENCE, || calls.load(Ordering::Acquire) != call));
            work_as(self.threads() - 1);
            spin(PATIENCE, || busy.load(Ordering::Relaxed) == 0);
            spin(HANDOVER, || false);
        });
        failure.into_inner().map_or(Ok(()), Err)
    }
}

fn spin(at_most: Duration, is_done: impl Fn() -> bool) {
    let start = Instant::now();
    while !is_done() && start.elapsed() < at_most {
        hint::spin_loop();
    }
}
