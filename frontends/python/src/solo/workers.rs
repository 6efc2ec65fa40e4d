//! Threads for jobs of a few microseconds each.

use std::{
    process,
    sync::{
        Mutex, OnceLock,
        atomic::{AtomicUsize, Ordering},
    },
    thread,
};

use pyo3::PyResult;
use rayon_core::{ThreadPool, ThreadPoolBuilder};

use crate::error::invalid;

/// With several jobs each, a thread that is done early can help the others.
const JOBS_PER_THREAD: usize = 8;
/// Going to sleep and waking up take as long as a whole step of Snake, so the caller first polls.
const POLLS: usize = 200;

pub struct Workers {
    /// The threads besides the caller's, and the process that has them: a fork's child does not.
    helpers: Option<(ThreadPool, u32)>,
}

impl Workers {
    pub fn new(threads: usize) -> PyResult<Self> {
        let pool = (threads > 1).then(|| ThreadPoolBuilder::new().num_threads(threads - 1).build());
        Ok(Self { helpers: pool.transpose().map_err(invalid)?.map(|pool| (pool, process::id())) })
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
            work_as(self.threads() - 1);
            for _ in (0..POLLS).take_while(|_| busy.load(Ordering::Relaxed) > 0) {
                thread::yield_now();
            }
        });
        failure.into_inner().map_or(Ok(()), Err)
    }
}
