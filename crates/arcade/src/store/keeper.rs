use std::{
    sync::mpsc::{self, Receiver, Sender},
    thread::{self, JoinHandle},
};

use super::{Notice, Store};

type Job = Box<dyn FnOnce(&mut Store) + Send>;

/// Runs a [`Store`] on a thread of its own, so that a slow disk never holds up a frame.
///
/// Jobs are done in order. Dropping the keeper waits for all of them.
#[derive(Debug)]
pub(crate) struct Keeper {
    worker: Option<(Sender<Job>, JoinHandle<()>)>,
    notices: Receiver<Notice>,
}

impl Keeper {
    pub(crate) fn new(mut store: Store) -> Self {
        let (jobs, queue) = mpsc::channel::<Job>();
        let (tell, notices) = mpsc::channel();
        let thread = thread::spawn(move || {
            for job in queue {
                job(&mut store);
                for notice in store.take_notices() {
                    // Nobody listens only while the program is closing.
                    let _ = tell.send(notice);
                }
            }
        });
        Self { worker: Some((jobs, thread)), notices }
    }

    /// Starts a job, and returns at once.
    pub(crate) fn tell(&self, job: impl FnOnce(&mut Store) + Send + 'static) {
        if let Some((jobs, _)) = &self.worker {
            // If the thread has died, playing on unsaved is the best that is left.
            let _ = jobs.send(Box::new(job));
        }
    }

    /// Waits for a job's answer. This is for opening a page, never for a frame of play.
    pub(crate) fn ask<T: Default + Send + 'static>(
        &self,
        job: impl FnOnce(&mut Store) -> T + Send + 'static,
    ) -> T {
        let (answer, awaited) = mpsc::channel();
        self.tell(move |store| drop(answer.send(job(store))));
        awaited.recv().unwrap_or_default()
    }

    pub(crate) fn notices(&self) -> impl Iterator<Item = Notice> {
        self.notices.try_iter()
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        if let Some((jobs, thread)) = self.worker.take() {
            drop(jobs);
            // A panic on the thread has been printed already.
            let _ = thread.join();
        }
    }
}
