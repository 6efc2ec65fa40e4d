use std::{fmt, time::Duration};

use grid_core::Ticks;

use crate::input::{Step, ViewerButton};

/// How far the viewer's buttons go back or on.
const SKIP: Ticks = Ticks::from_secs(5);
/// How long a replay that stands may still show what last happened.
pub(super) const LONGEST_MOTION: Duration = Duration::from_secs(2);

/// How fast a replay runs, from ¼× to 16×.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Speed {
    quarters: u32,
}

impl Speed {
    const NORMAL: Self = Self { quarters: 4 };
    const FASTEST: Self = Self { quarters: 64 };

    /// How much of the replay passes in so much real time.
    pub(super) fn scale(self, elapsed: Duration) -> Duration {
        elapsed * self.quarters / Self::NORMAL.quarters
    }

    /// Whether effects would be only noise at this pace.
    pub(super) fn is_too_fast_to_hear(self) -> bool {
        self.quarters > 2 * Self::NORMAL.quarters
    }

    fn stepped(self, step: Step) -> Self {
        let quarters = if step == Step::Forward { self.quarters * 2 } else { self.quarters / 2 };
        Self { quarters: quarters.clamp(1, Self::FASTEST.quarters) }
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.quarters {
            1 => f.write_str("¼×"),
            2 => f.write_str("½×"),
            quarters => write!(f, "{}×", quarters / 4),
        }
    }
}

/// Whether a viewer runs, and how fast.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pace {
    speed: Speed,
    pub running: bool,
}

/// Where a button sends a viewer.
pub(super) enum Jump {
    To(Ticks),
    OneStep,
}

impl Pace {
    pub(super) const PLAYING: Self = Self { speed: Speed::NORMAL, running: true };

    pub(super) fn operate(
        &mut self,
        button: ViewerButton,
        now: Ticks,
        is_at_end: bool,
    ) -> Option<Jump> {
        match button {
            ViewerButton::PlayPause => {
                self.running = !self.running;
                return (self.running && is_at_end).then_some(Jump::To(Ticks::ZERO));
            }
            ViewerButton::SingleStep => {
                self.running = false;
                return Some(Jump::OneStep);
            }
            ViewerButton::Rewind => return Some(Jump::To(now - SKIP)),
            ViewerButton::Skip => return Some(Jump::To(now + SKIP)),
            ViewerButton::Slower => self.speed = self.speed.stepped(Step::Back),
            ViewerButton::Faster => self.speed = self.speed.stepped(Step::Forward),
            ViewerButton::TakeOver | ViewerButton::Share | ViewerButton::MakeLevel => {
                self.running = false;
            }
        }
        None
    }

    /// What still moves in a replay that stands does so at the normal speed.
    pub(super) fn of_motion(self) -> Speed {
        if self.running { self.speed } else { Speed::NORMAL }
    }

    pub(super) fn timeline(self, now: Ticks, length: Ticks) -> Timeline {
        Timeline { now, length, speed: self.speed, running: self.running }
    }
}

/// Where a replay stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timeline {
    pub now: Ticks,
    pub length: Ticks,
    pub speed: Speed,
    pub running: bool,
}

impl Timeline {
    pub fn fraction(&self) -> f32 {
        self.now.0 as f32 / self.length.0.max(1) as f32
    }

    pub(super) fn tick_at(&self, fraction: f32) -> Ticks {
        Ticks((f64::from(fraction) * f64::from(self.length.0)).round() as u32)
    }
}
