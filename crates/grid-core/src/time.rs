//! Game time. Rules count whole ticks; only [`TickAccumulator`] meets the real clock.

use core::{
    ops::{Add, AddAssign, Sub, SubAssign},
    time::Duration,
};

use crate::Checksum;

/// A length of game time, or a moment since the start, in sixtieths of a second.
///
/// Sums and differences saturate, so a countdown stops at zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct Ticks(pub u32);

impl Ticks {
    /// No time.
    pub const ZERO: Self = Self(0);
    /// One tick.
    pub const ONE: Self = Self(1);
    /// How many ticks make a second.
    pub const PER_SECOND: u32 = 60;

    /// So many whole seconds.
    pub const fn from_secs(seconds: u32) -> Self {
        Self(seconds.saturating_mul(Self::PER_SECOND))
    }

    /// The seconds that a countdown shows: rounded up, so that 0 means over.
    pub const fn secs_rounded_up(self) -> u32 {
        self.0.div_ceil(Self::PER_SECOND)
    }
}

impl From<Ticks> for Duration {
    fn from(ticks: Ticks) -> Self {
        Duration::from_secs(ticks.0.into()) / Ticks::PER_SECOND
    }
}

impl From<Ticks> for u64 {
    fn from(ticks: Ticks) -> Self {
        ticks.0.into()
    }
}

impl Add for Ticks {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Ticks {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl AddAssign for Ticks {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Ticks {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

/// A length of time in a config, in milliseconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct Millis(pub u16);

/// A sub-tick is 1/3000 s, the longest unit that divides both a tick and a millisecond.
const SUBTICKS_PER_TICK: u32 = 50;
const SUBTICKS_PER_MILLISECOND: u32 = 3;

/// Beats at a period that need not be a whole number of ticks, and carries the remainder.
///
/// ```
/// # use grid_core::{Metronome, Millis};
/// let mut moves = Metronome::new(Millis(140));
/// let in_seven_seconds: u32 = (0..420).map(|_| moves.tick()).sum();
/// assert_eq!(in_seven_seconds, 50);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Metronome {
    period: u32,
    elapsed: u32,
}

impl Metronome {
    /// A metronome at the start of its period. A period of 0 counts as 1 ms.
    pub fn new(period: Millis) -> Self {
        Self { period: u32::from(period.0.max(1)) * SUBTICKS_PER_MILLISECOND, elapsed: 0 }
    }

    /// Lets one tick pass, and returns how many beats fell in it.
    #[inline]
    pub fn tick(&mut self) -> u32 {
        self.elapsed += SUBTICKS_PER_TICK;
        if self.elapsed < self.period {
            return 0;
        }
        let beats = self.elapsed / self.period;
        self.elapsed %= self.period;
        beats
    }

    /// Lets as much of `time` pass as can without a beat, and returns how much that was.
    #[inline]
    pub fn skip_quiet(&mut self, time: Ticks) -> Ticks {
        let ticks = time.0.min((self.period - 1 - self.elapsed) / SUBTICKS_PER_TICK);
        self.elapsed += ticks * SUBTICKS_PER_TICK;
        Ticks(ticks)
    }

    /// Starts the period afresh.
    #[inline]
    pub fn restart(&mut self) {
        self.elapsed = 0;
    }

    /// The most ticks that can pass after a restart without a beat.
    #[inline]
    pub fn quiet_ticks(&self) -> Ticks {
        Ticks((self.period - 1) / SUBTICKS_PER_TICK)
    }

    /// How far it is to the next beat, from 0 to 1, for smooth drawing.
    ///
    /// `tick_fraction` is [`TickAccumulator::fraction`], or 0.
    pub fn progress(&self, tick_fraction: f32) -> f32 {
        let elapsed = self.elapsed as f32 + tick_fraction * SUBTICKS_PER_TICK as f32;
        (elapsed / self.period as f32).clamp(0.0, 1.0)
    }

    /// Adds the period and the phase to a checksum.
    pub fn add_to(&self, checksum: &mut Checksum) {
        checksum.number(self.period).number(self.elapsed);
    }
}

/// Turns an engine's frame times into ticks.
///
/// Time beyond a cap is dropped, so that a stall does not fast-forward the game.
///
/// ```
/// # use {core::time::Duration, grid_core::TickAccumulator};
/// let mut clock = TickAccumulator::new();
/// assert_eq!(clock.advance(Duration::from_millis(25)), 1);
/// assert_eq!(clock.fraction(), 0.5);
/// assert_eq!(clock.advance(Duration::from_secs(2)), 6);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TickAccumulator {
    cap: Duration,
    /// In billionths of a tick.
    carried: u128,
}

impl TickAccumulator {
    /// The most time that one frame counts for, unless [`with_cap`](Self::with_cap) says otherwise.
    pub const DEFAULT_CAP: Duration = Duration::from_millis(100);
    const WHOLE: u128 = 1_000_000_000;

    /// An accumulator with the default cap.
    pub const fn new() -> Self {
        Self::with_cap(Self::DEFAULT_CAP)
    }

    /// An accumulator for which one frame counts for at most `cap`.
    pub const fn with_cap(cap: Duration) -> Self {
        Self { cap, carried: 0 }
    }

    /// Takes the time since the last frame, and returns how many ticks are now due.
    pub fn advance(&mut self, elapsed: Duration) -> u32 {
        self.carried += elapsed.min(self.cap).as_nanos() * u128::from(Ticks::PER_SECOND);
        let due = self.carried / Self::WHOLE;
        self.carried %= Self::WHOLE;
        u32::try_from(due).unwrap_or(u32::MAX)
    }

    /// How much of the next tick has passed, from 0 to 1.
    pub fn fraction(&self) -> f32 {
        self.carried as f32 / Self::WHOLE as f32
    }
}

impl Default for TickAccumulator {
    fn default() -> Self {
        Self::new()
    }
}
