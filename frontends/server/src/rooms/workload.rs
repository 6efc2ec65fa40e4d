//! Keeps one room's rules from delaying the others.
//!
//! All sockets are on one thread, and so is the work of most rooms, which takes microseconds. Work
//! that may take longer goes to another thread, which the system can interrupt.

use std::{panic, time::Duration};

use cpu_time::ThreadTime;
use tokio::task;

const MOST_AT_ONCE: Duration = Duration::from_millis(2);

#[derive(Debug, Default)]
pub(super) struct Workload {
    /// A level that was slow to check will be slow to deal, round after round.
    has_been_slow: bool,
}

impl Workload {
    pub async fn run<T: Send + 'static>(
        &mut self,
        may_be_slow: bool,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> T {
        let timed = || {
            let start = ThreadTime::now();
            (work(), start.elapsed())
        };
        let (outcome, time) = if may_be_slow || self.has_been_slow {
            match task::spawn_blocking(timed).await.map_err(task::JoinError::try_into_panic) {
                Ok(done) => done,
                Err(Ok(panic)) => panic::resume_unwind(panic),
                // The runtime is ending, and this task with it.
                Err(Err(_)) => std::future::pending().await,
            }
        } else {
            timed()
        };
        self.has_been_slow |= time > MOST_AT_ONCE;
        outcome
    }
}

/// For those other threads. Only on Linux has each thread a priority of its own.
pub(crate) fn lower_priority() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(5);
}

#[cfg(test)]
mod tests {
    use std::{sync::mpsc, thread};

    use super::*;

    #[tokio::test]
    async fn other_rooms_go_on_during_work_that_may_be_slow() {
        let (release, released) = mpsc::channel();
        let (mut slow, mut other) = (Workload::default(), Workload::default());
        let (answer, _) = tokio::join!(
            biased;
            slow.run(true, move || released.recv_timeout(Duration::from_secs(30))),
            other.run(false, move || release.send(())),
        );
        assert_eq!(answer, Ok(()));
    }

    #[tokio::test]
    async fn a_room_that_was_slow_once_leaves_the_thread_of_the_sockets() {
        let (mut room, thread) = (Workload::default(), || thread::current().id());
        assert_eq!(room.run(false, thread).await, thread());
        let keep_busy = || {
            let start = ThreadTime::now();
            while start.elapsed() <= MOST_AT_ONCE {}
        };
        room.run(false, keep_busy).await;
        assert_ne!(room.run(false, thread).await, thread());
    }
}
