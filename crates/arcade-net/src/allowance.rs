//! A limit on how often something is done.

use std::time::Duration;

/// Allows a burst at once, and after it one in each period.
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    period: Duration,
    burst: u32,
    /// When all that has been spent will have come back.
    whole_at: Duration,
}

impl Allowance {
    pub const fn new(burst: u32, period: Duration) -> Self {
        Self { period, burst, whole_at: Duration::ZERO }
    }

    /// Whether all that was spent has come back.
    pub fn is_whole(&self, now: Duration) -> bool {
        self.whole_at <= now
    }

    /// Spends so many, if they are there.
    pub fn spend(&mut self, now: Duration, count: u32) -> bool {
        let whole_at = self.whole_at.max(now) + self.period * count;
        let is_allowed = whole_at <= now + self.period * self.burst;
        if is_allowed {
            self.whole_at = whole_at;
        }
        is_allowed
    }
}
