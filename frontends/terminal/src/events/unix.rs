//! Reads events from standard input. Crossterm's reader is not used: it takes the ESC of a split
//! sequence for the Esc key, and never returns from a terminal that has gone.

use std::{
    io,
    time::{Duration, Instant},
};

use super::{decoder::Decoder, event::Event};
use crate::console::{Waker, read_within};

/// A flood of input may delay a frame by no more than this many bytes.
const BATCH: usize = 1024;

#[derive(Debug)]
pub struct EventReader {
    decoder: Decoder,
    waker: Waker,
}

impl EventReader {
    pub fn new() -> io::Result<Self> {
        Ok(Self { decoder: Decoder::default(), waker: Waker::new()? })
    }

    /// Calling it ends the wait in [`read`](Self::read).
    pub fn wake_function(&self) -> impl Fn() + Send + Sync + use<> {
        self.waker.wake_function()
    }

    /// The events that are waiting, or else the first to come within `timeout`. A signal ends the
    /// wait early.
    pub fn read(&mut self, timeout: Duration) -> io::Result<Vec<Event>> {
        let now = Instant::now();
        let deadline = self.decoder.deadline();
        let timeout = deadline.map_or(timeout, |deadline| timeout.min(deadline - now));
        let mut bytes = [0; BATCH];
        match read_within(timeout, Some(&self.waker), &mut bytes) {
            Ok(Some(0)) => Err(io::ErrorKind::UnexpectedEof.into()),
            Ok(Some(count)) => Ok(self.decoder.feed(&bytes[..count], Instant::now())),
            Ok(None) => Ok(self.decoder.expire(now + timeout).into_iter().collect()),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => Ok(Vec::new()),
            Err(error) => Err(error),
        }
    }
}
