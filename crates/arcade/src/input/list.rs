//! A long page that follows a finger, and glides on after it.

use std::time::Duration;

/// A glide keeps `1/e` of its speed after this many seconds.
const GLIDE_SECONDS: f32 = 0.4;
/// In logical units a second, as are the next two.
const SLOWEST: f32 = 20.0;
const FASTEST: f32 = 6000.0;
/// A finger that lands on a faster list only stops it.
const READABLE: f32 = 120.0;

/// A page that is too long for the screen, as it was painted. Lengths are in logical units.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct List {
    /// Pixels to a logical unit.
    pub scale: f32,
    /// Of the part in view.
    pub height: f32,
    /// How far it can be scrolled.
    pub overflow: f32,
    pub scroll: f32,
}

/// A list that a finger has taken over from the focus.
#[derive(Debug)]
pub(super) struct Glide {
    pub list: List,
    speed: f32,
}

impl Glide {
    pub(super) fn at_rest(list: List) -> Self {
        Self { list, speed: 0.0 }
    }

    pub(super) fn scroll_by(&mut self, length: f32) {
        let wanted = self.list.scroll + length;
        self.list.scroll = wanted.min(self.list.overflow).max(0.0);
        if self.list.scroll != wanted {
            self.speed = 0.0;
        }
    }

    pub(super) fn fling(&mut self, speed: f32) {
        self.speed = if speed.abs() >= SLOWEST { speed.clamp(-FASTEST, FASTEST) } else { 0.0 };
    }

    /// Returns whether it was going too fast to be aimed at.
    pub(super) fn stop(&mut self) -> bool {
        std::mem::take(&mut self.speed).abs() > READABLE
    }

    pub(super) fn is_moving(&self) -> bool {
        self.speed != 0.0
    }

    pub(super) fn update(&mut self, elapsed: Duration) {
        let lost = self.speed * (1.0 - (-elapsed.as_secs_f32() / GLIDE_SECONDS).exp());
        self.fling(self.speed - lost);
        self.scroll_by(lost * GLIDE_SECONDS);
    }
}

impl List {
    /// About which of so many items is in the middle of the view.
    pub(crate) fn middle_item(self, items: usize) -> usize {
        let share = (self.scroll + self.height / 2.0) / (self.overflow + self.height);
        ((share * items as f32) as usize).min(items.saturating_sub(1))
    }
}
