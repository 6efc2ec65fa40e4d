//! Reads events from the Windows console.

use std::{io, time::Duration};

use ratatui::crossterm::event;

use super::event::Event;

/// A flood of events may delay a frame by no more than this many.
const BATCH: usize = 256;

#[derive(Debug)]
pub struct EventReader {}

impl EventReader {
    pub fn new() -> io::Result<Self> {
        Ok(Self {})
    }

    /// The wait for the console cannot be ended early, so a room's news waits for the next frame.
    pub fn wake_function(&self) -> impl Fn() + Send + Sync + use<> {
        || {}
    }

    /// The events that are waiting, or else the first to come within `timeout`.
    pub fn read(&mut self, mut timeout: Duration) -> io::Result<Vec<Event>> {
        let mut events = Vec::new();
        while events.len() < BATCH && event::poll(timeout)? {
            events
                .extend(terminput_crossterm::to_terminput(event::read()?).ok().and_then(Event::of));
            timeout = Duration::ZERO;
        }
        Ok(events)
    }
}
