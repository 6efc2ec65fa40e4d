use std::{fmt, time::Duration};

use grid_core::{TickAccumulator, Ticks};

use crate::{
    input::{Step, ViewerButton},
    sound::Effect,
};

/// How far the viewer's buttons go back or on.
const SKIP: Ticks = Ticks::from_secs(5);
/// How long a replay that stands may still show what last happened.
const LONGEST_MOTION: Duration = Duration::from_secs(2);

/// How fast a replay runs, from ¼× to 16×.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Speed {
    quarters: u32,
}

impl Speed {
    const NORMAL: Self = Self { quarters: 4 };
    const FASTEST: Self = Self { quarters: 64 };

    /// How much of the replay passes in so much real time.
    fn scale(self, elapsed: Duration) -> Duration {
        elapsed * self.quarters / Self::NORMAL.quarters
    }

    /// Whether effects would be only noise at this pace.
    fn is_too_fast_to_hear(self) -> bool {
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
#[derive(Debug)]
pub(super) struct Pace {
    speed: Speed,
    pub running: bool,
    clock: TickAccumulator,
    /// How long the last events may still be in motion.
    motion_left: Duration,
}

/// A viewer, as far as real time concerns it.
pub(super) trait Paced {
    fn pace(&mut self) -> &mut Pace;
    /// Returns whether a move is still being shown.
    fn animate(&mut self, elapsed: Duration, sounds: &mut Vec<Effect>) -> bool;
    /// Shows the actions that are due and lets one tick pass, as far as they need not wait.
    fn tick(&mut self, sounds: &mut Vec<Effect>);
}

/// Lets real time pass, at the viewer's speed.
pub(super) fn run(viewer: &mut dyn Paced, elapsed: Duration, sounds: &mut Vec<Effect>) {
    let pace = viewer.pace();
    // What still moves in a replay that stands does so at the normal speed.
    let speed = if pace.running { pace.speed } else { Speed::NORMAL };
    let elapsed = speed.scale(elapsed.min(TickAccumulator::DEFAULT_CAP));
    let heard_before = sounds.len();
    // Once a replay that stands has come to rest, words that are still shown stay to be read.
    let is_busy = pace.is_moving() && viewer.animate(elapsed, sounds);
    let pace = viewer.pace();
    if !is_busy {
        pace.motion_left = pace.motion_left.saturating_sub(elapsed);
    }
    if pace.running {
        (0..pace.clock.advance(elapsed)).for_each(|_| viewer.tick(sounds));
    }
    if speed.is_too_fast_to_hear() {
        sounds.truncate(heard_before);
    }
}

/// Where a button sends a viewer.
pub(super) enum Jump {
    To(Ticks),
    OneStep,
}

impl Pace {
    pub(super) fn playing() -> Self {
        // `run` caps real time before it speeds it up.
        let clock = TickAccumulator::with_cap(Duration::MAX);
        Self { speed: Speed::NORMAL, running: true, clock, motion_left: Duration::ZERO }
    }

    /// Notes that the replay has gone on, or has tried to at its end.
    pub(super) fn note_advance(&mut self, is_end: bool) {
        self.motion_left = LONGEST_MOTION;
        self.running &= !is_end;
    }

    pub(super) fn is_moving(&self) -> bool {
        self.running || !self.motion_left.is_zero()
    }

    pub(super) fn tick_fraction(&self) -> f32 {
        self.clock.fraction()
    }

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
            ViewerButton::Tip(_) => {}
            ViewerButton::TakeOver | ViewerButton::Share | ViewerButton::MakeLevel => {
                self.running = false;
            }
        }
        None
    }

    pub(super) fn timeline(&self, now: Ticks, length: Ticks) -> Timeline {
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
