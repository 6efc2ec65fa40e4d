//! Keeps a rollback from giving an event twice.

use arcade_match::ContestEvent;
use grid_core::Ticks;

/// How much later than it was predicted an event may happen, and still count as the same.
const MEMORY: Ticks = Ticks(30);

/// The events that have been given lately.
#[derive(Clone, Debug, Default)]
pub(super) struct Told(Vec<Entry>);

#[derive(Clone, Copy, Debug)]
struct Entry {
    tick: Ticks,
    event: ContestEvent,
    /// A rollback took it back, and it has not happened again since.
    is_undone: bool,
}

impl Told {
    pub fn roll_back(&mut self, to: Ticks) {
        self.0.iter_mut().for_each(|entry| entry.is_undone |= entry.tick >= to);
    }

    /// Notes that an event happens, and returns whether it is yet to be given.
    pub fn is_new(&mut self, tick: Ticks, event: ContestEvent) -> bool {
        let entry = Entry { tick, event, is_undone: false };
        let earlier = self.0.iter().position(|old| old.is_undone && old.event == event);
        match earlier {
            Some(index) => self.0[index] = entry,
            None => self.0.push(entry),
        }
        earlier.is_none()
    }

    /// Forgets what no rollback can bring again.
    pub fn confirm(&mut self, confirmed: Ticks) {
        let kept_for = |entry: &Entry| if entry.is_undone { MEMORY } else { Ticks::ZERO };
        self.0.retain(|entry| entry.tick + kept_for(entry) >= confirmed);
    }
}
