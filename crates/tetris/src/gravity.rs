//! How fast pieces fall.

use grid_core::Ticks;

use crate::stack::CEILING;

/// From this level on, a piece falls all the way in one tick.
pub(crate) const INSTANT_LEVEL: u32 = 20;

/// (0.8 − 0.007(L − 1))^(L − 1) seconds at level L, rounded.
const MICROS_PER_ROW: [u32; INSTANT_LEVEL as usize - 1] = [
    1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882, 64_152,
    42_976, 28_218, 18_153, 11_439, 7_059, 4_264, 2_520, 1_457, 824,
];

/// Time is counted in thirds of a microsecond, which divide a tick.
const UNITS_PER_MICRO: u32 = 3;
const UNITS_PER_TICK: u32 = 1_000_000 * UNITS_PER_MICRO / Ticks::PER_SECOND;

/// The time that a piece takes to fall one row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Gravity(u32);

impl Gravity {
    pub const CLASSIC: Self = Self(500_000 * UNITS_PER_MICRO);
    pub const INSTANT: Self = Self(1);

    pub fn at_level(level: u32) -> Self {
        let micros = MICROS_PER_ROW.get(level as usize - 1);
        micros.map_or(Self::INSTANT, |micros| Self(micros * UNITS_PER_MICRO))
    }

    /// How many rows a new piece falls in this time.
    pub fn rows_in(self, time: Ticks) -> i8 {
        Fall::default().advance(self, time.0)
    }
}

/// The time since the piece last fell.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Fall(u32);

impl Fall {
    /// Lets so many ticks of gravity pass, and returns the rows that are due.
    pub fn advance(&mut self, gravity: Gravity, ticks: u32) -> i8 {
        let elapsed = self.0 + ticks * UNITS_PER_TICK;
        // Most ticks move nothing, and need no division.
        if elapsed < gravity.0 {
            self.0 = elapsed;
            return 0;
        }
        self.0 = elapsed % gravity.0;
        (elapsed / gravity.0).min(CEILING as u32) as i8
    }

    /// How far it is to the next row, from 0 to 1, after `ticks` more.
    pub fn progress(self, gravity: Gravity, ticks: f32) -> f32 {
        ((self.0 as f32 + ticks * UNITS_PER_TICK as f32) / gravity.0 as f32).clamp(0.0, 1.0)
    }

    pub const fn elapsed(self) -> u32 {
        self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_brings_a_piece_down_by_the_pace_of_its_level() {
        let rows = |level| Gravity::at_level(level).rows_in(Ticks::from_secs(1));
        assert_eq!([1, 2, 5, 10, 12, INSTANT_LEVEL].map(rows), [1, 1, 2, 15, 35, CEILING]);
        assert_eq!([29, 30].map(|ticks| Gravity::CLASSIC.rows_in(Ticks(ticks))), [0, 1]);
    }
}
