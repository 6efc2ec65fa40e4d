//! The texts that undo and redo lead to.

use std::collections::VecDeque;

/// The oldest steps are forgotten past this many bytes: some thousands of steps of a usual level.
const MOST_BYTES: usize = 4 << 20;

#[derive(Debug, Default)]
pub(super) struct History {
    earlier: VecDeque<String>,
    later: Vec<String>,
}

impl History {
    /// Begins a step from this text.
    pub(super) fn record(&mut self, text: &str) {
        self.later.clear();
        self.earlier.push_back(text.into());
        let mut bytes: usize = self.earlier.iter().map(String::len).sum();
        while bytes > MOST_BYTES && self.earlier.len() > 1 {
            bytes -= self.earlier.pop_front().map_or(0, |oldest| oldest.len());
        }
    }

    /// The text that the last step began from.
    pub(super) fn last(&self) -> Option<&str> {
        self.earlier.back().map(String::as_str)
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.later.is_empty()
    }

    pub(super) fn undo(&mut self, present: &str) -> Option<String> {
        self.earlier.pop_back().inspect(|_| self.later.push(present.into()))
    }

    pub(super) fn redo(&mut self, present: &str) -> Option<String> {
        self.later.pop().inspect(|_| self.earlier.push_back(present.into()))
    }
}

#[test]
fn the_oldest_steps_make_room_for_new_ones() {
    let mut history = History::default();
    ["a", "b", "c"].iter().for_each(|it| history.record(&it.repeat(MOST_BYTES / 2)));
    let kept = std::iter::from_fn(|| history.undo("")?.pop());
    assert_eq!(String::from_iter(kept), "cb");
}
