use std::{cell::RefCell, collections::VecDeque, fmt, rc::Rc};

use super::{
    operations::Store,
    runner::{Job, StoreRunner},
};

/// Holds jobs back until a frontend with one thread has time for them. Clones share the same jobs.
#[derive(Clone, Default)]
pub struct JobQueue(Rc<RefCell<VecDeque<Job>>>);

impl JobQueue {
    pub fn is_empty(&self) -> bool {
        self.0.borrow().is_empty()
    }

    /// Returns whether there was one.
    pub fn run_next(&self, store: &mut Store) -> bool {
        let job = self.0.borrow_mut().pop_front();
        job.map(|job| job(store)).is_some()
    }
}

impl StoreRunner for JobQueue {
    fn submit(&mut self, job: Job) {
        self.0.borrow_mut().push_back(job);
    }
}

impl fmt::Debug for JobQueue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "JobQueue of {}", self.0.borrow().len())
    }
}
