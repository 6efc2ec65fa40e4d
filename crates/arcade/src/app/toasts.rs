use std::{collections::VecDeque, time::Duration};

use crate::store::Notice;

const SHOWN_FOR: Duration = Duration::from_secs(7);
/// An answer such as "Copied." is read at a glance, and covers the page's title meanwhile.
const GLANCE: Duration = Duration::from_secs(2);
const LETTERS_IN_A_GLANCE: usize = 20;
/// A full disk fails every autosave, which is worth saying only now and then.
const QUIET_FOR: Duration = Duration::from_secs(120);

/// Shows notices one at a time.
#[derive(Debug, Default)]
pub(super) struct Toasts {
    queue: VecDeque<Notice>,
    shown: Duration,
    /// Notices of late, with their age.
    recent: Vec<(Notice, Duration)>,
}

impl Toasts {
    pub(super) fn add(&mut self, notice: Notice) {
        // An answer is of no use later, so it goes first, and in place of the one before.
        if matches!(notice, Notice::Answer(_)) {
            self.drop_answer();
            self.queue.push_front(notice);
            self.shown = Duration::ZERO;
        } else if !self.queue.contains(&notice) {
            self.queue.push_back(notice);
        }
    }

    pub(super) fn drop_answer(&mut self) {
        if self.queue.pop_front_if(|shown| matches!(shown, Notice::Answer(_))).is_some() {
            self.shown = Duration::ZERO;
        }
    }

    pub(super) fn update(&mut self, arrived: Vec<Notice>, elapsed: Duration) {
        self.recent.retain_mut(|(_, age)| {
            *age += elapsed;
            *age < QUIET_FOR
        });
        if !self.queue.is_empty() {
            self.shown += elapsed;
        }
        let is_brief = matches!(self.current(), Some(Notice::Answer(words)) if words.chars().count() <= LETTERS_IN_A_GLANCE);
        if self.shown >= if is_brief { GLANCE } else { SHOWN_FOR } {
            self.queue.pop_front();
            self.shown = Duration::ZERO;
        }
        for notice in arrived {
            if self.recent.iter().all(|(known, _)| *known != notice) {
                self.recent.push((notice.clone(), Duration::ZERO));
                self.add(notice);
            }
        }
    }

    pub(super) fn current(&self) -> Option<&Notice> {
        self.queue.front()
    }
}
