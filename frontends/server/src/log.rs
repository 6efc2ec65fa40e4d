//! The log, on standard error. A thread of its own writes it, so a slow reader stalls no room.

use std::{
    fmt::Display,
    io::{self, Write},
    net::IpAddr,
    sync::{
        Mutex,
        mpsc::{self, Receiver, SyncSender},
    },
    thread,
    time::Duration,
};

use arcade_net::Allowance;

use crate::options::time_running;

/// With so many lines waiting, further ones are lost.
const MOST_WAITING: usize = 4096;
const TIME_TO_FINISH: Duration = Duration::from_millis(200);

/// Dropping it waits a moment for the last lines.
#[derive(Debug)]
pub struct Log {
    lines: SyncSender<Vec<u8>>,
    finished: Receiver<()>,
}

impl Log {
    pub fn start() -> Self {
        let (lines, to_write) = mpsc::sync_channel::<Vec<u8>>(MOST_WAITING);
        let (finisher, finished) = mpsc::channel();
        thread::spawn(move || {
            for line in to_write.iter().take_while(|line| !line.is_empty()) {
                let _ = io::stderr().write_all(&line);
            }
            drop(finisher);
        });
        let queue = Queue(lines.clone());
        tracing_subscriber::fmt().with_target(false).with_writer(move || queue.clone()).init();
        Self { lines, finished }
    }
}

impl Drop for Log {
    fn drop(&mut self) {
        let _ = self.lines.try_send(Vec::new());
        let _ = self.finished.recv_timeout(TIME_TO_FINISH);
    }
}

#[derive(Clone)]
struct Queue(SyncSender<Vec<u8>>);

impl Write for Queue {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        let _ = self.0.try_send(line.into());
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Anyone can be refused at any rate, so only a line a second is kept after the first hundred.
pub(crate) fn refusal(address: IpAddr, cause: impl Display) {
    static LINES: Mutex<Allowance> = Mutex::new(Allowance::new(100, Duration::from_secs(1)));
    if LINES.lock().is_ok_and(|mut lines| lines.spend(time_running(), 1)) {
        tracing::warn!(%address, "refused: {}", one_line(cause));
    }
}

/// Nothing that a player wrote can begin a line, or command a terminal.
pub(crate) fn one_line(words: impl Display) -> String {
    grid_core::text::printable(&words.to_string())
}
