use std::{collections::VecDeque, time::Duration};

use crate::input::target_map::Point;

/// Speed is taken over at least this long, which evens out a screen's uneven reports.
const WINDOW: Duration = Duration::from_millis(60);
/// All the events of one frame may come with no time between them.
const ONE_FRAME: Duration = Duration::from_millis(16);

/// Where a finger has been, in pixels.
#[derive(Debug)]
pub(super) struct Trail {
    pub from: Point,
    pub at: Point,
    pub age: Duration,
    /// The furthest that it has been from where it landed.
    pub reach: f32,
    /// Its age and place at the last few updates, oldest first.
    recent: VecDeque<(Duration, Point)>,
}

impl Trail {
    pub(super) fn new(at: Point) -> Self {
        let age = Duration::ZERO;
        Self { from: at, at, age, reach: 0.0, recent: [(age, at)].into() }
    }

    pub(super) fn move_to(&mut self, point: Point) {
        self.at = point;
        let [x, y] = self.offset();
        self.reach = self.reach.max(x.hypot(y));
    }

    pub(super) fn offset(&self) -> Point {
        [0, 1].map(|axis| self.at[axis] - self.from[axis])
    }

    pub(super) fn update(&mut self, elapsed: Duration) {
        self.recent.push_back((self.age, self.at));
        self.age = self.age.saturating_add(elapsed);
        while self.recent.get(1).is_some_and(|&(then, _)| self.age - then >= WINDOW) {
            self.recent.pop_front();
        }
    }

    /// In pixels a second.
    pub(super) fn velocity(&self) -> Point {
        let (then, place) = self.recent[0];
        let seconds = (self.age - then).max(ONE_FRAME).as_secs_f32();
        [0, 1].map(|axis| (self.at[axis] - place[axis]) / seconds)
    }
}
