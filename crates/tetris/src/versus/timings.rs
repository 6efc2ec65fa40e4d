use core::ops::RangeInclusive;

use grid_core::Ticks;

use crate::{ConfigError, game::STEP_COST};

/// Far more than a well holds, so that it changes no outcome, but keeps all sums small.
const MOST_GROWTH: u32 = 1000;

/// The times of a round. To set another game's rules, change the fields of the default.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields, rename_all = "kebab-case"))]
#[non_exhaustive]
pub struct Timings {
    /// How long an attack takes to reach a meter: 20 ticks.
    pub travel: Ticks,
    /// How long a seat waits after it has placed a whole piece with no keys: 24 ticks.
    pub step: Ticks,
    /// When each clear begins to send one row more: after three minutes.
    pub grow_after: Ticks,
    /// How often it gains another from then on: every 30 seconds.
    pub grow_every: Ticks,
}

impl Timings {
    /// What [`travel`](Self::travel) and [`step`](Self::step) may be.
    pub const WAITS: RangeInclusive<Ticks> = Ticks::ONE..=Ticks::from_secs(10);
    /// What [`grow_after`](Self::grow_after) and [`grow_every`](Self::grow_every) may be.
    pub const GROWTH_TIMES: RangeInclusive<Ticks> = Ticks::ONE..=Ticks::from_secs(3600);

    pub(super) fn check(self) -> Result<(), ConfigError> {
        for (key, time, range) in [
            ("timings.travel", self.travel, Self::WAITS),
            ("timings.step", self.step, Self::WAITS),
            ("timings.grow-after", self.grow_after, Self::GROWTH_TIMES),
            ("timings.grow-every", self.grow_every, Self::GROWTH_TIMES),
        ] {
            ConfigError::check_range(key, time.0, range.start().0..=range.end().0)?;
        }
        Ok(())
    }

    /// The extra rows that each clear sends at this time.
    pub(super) fn growth_at(self, clock: Ticks) -> u32 {
        let late = clock.0.checked_sub(self.grow_after.0);
        late.map_or(0, |late| (late / self.grow_every.0 + 1).min(MOST_GROWTH))
    }
}

impl Default for Timings {
    fn default() -> Self {
        Self {
            travel: Ticks(20),
            step: STEP_COST,
            grow_after: Ticks::from_secs(180),
            grow_every: Ticks::from_secs(30),
        }
    }
}
