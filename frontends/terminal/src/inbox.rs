//! All that reaches the program from outside: the terminal's events, and signals.

use std::{
    io, iter,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver},
    },
    thread,
    time::Duration,
};

use ratatui::crossterm::event::{self, Event};
use signal_hook::{consts::signal, flag};

use crate::console;

/// A flood of events may delay a frame by no more than this many.
const BATCH: usize = 256;

pub struct Inbox {
    events: Receiver<io::Result<Event>>,
    ending: Arc<AtomicBool>,
}

/// Returns a flag that is set once a signal asks the program to end.
pub fn catch_signals() -> io::Result<Arc<AtomicBool>> {
    let ending = Arc::new(AtomicBool::new(false));
    #[cfg(unix)]
    let signals = [signal::SIGINT, signal::SIGTERM, signal::SIGHUP, signal::SIGQUIT];
    #[cfg(not(unix))]
    let signals = [signal::SIGINT, signal::SIGTERM];
    for signal in signals {
        flag::register(signal, Arc::clone(&ending))?;
    }
    Ok(ending)
}

impl Inbox {
    /// Reading has a thread of its own, because crossterm never returns from a read of a terminal
    /// that has gone, nor from one that stops in the middle of an escape sequence.
    pub fn open(ending: Arc<AtomicBool>) -> io::Result<Self> {
        let (sender, events) = mpsc::sync_channel(BATCH);
        let read = move || while sender.send(event::read()).is_ok() {};
        thread::Builder::new().name("terminal input".into()).spawn(read)?;
        Ok(Self { events, ending })
    }

    /// Whether a signal has come, or the terminal has gone.
    pub fn is_closed(&self) -> bool {
        self.ending.load(Ordering::Relaxed) || !console::is_attached()
    }

    /// The events that are waiting, or else the first to come within `patience`.
    pub fn wait(&self, patience: Duration) -> io::Result<Vec<Event>> {
        let Ok(first) = self.events.recv_timeout(patience) else { return Ok(Vec::new()) };
        iter::once(first).chain(self.events.try_iter()).take(BATCH).collect()
    }
}
