//! How long a piece may rest before it locks.

use grid_core::{Checksum, Ticks};

const DELAY: Ticks = Ticks(30);
const RESETS: u8 = 15;

#[derive(Clone, Copy, Debug)]
pub(crate) struct LockDelay {
    elapsed: Ticks,
    resets_left: u8,
    lowest_row: i8,
    /// Whether the piece has touched down or been kicked up since it reached its lowest row.
    /// Until then, moves are free.
    started: bool,
}

impl LockDelay {
    pub const fn new(row: i8) -> Self {
        Self { elapsed: Ticks::ZERO, resets_left: RESETS, lowest_row: row, started: false }
    }

    /// Only a new lowest row gives back the time and the resets.
    pub const fn reach(&mut self, row: i8) {
        if row < self.lowest_row {
            *self = Self::new(row);
        }
    }

    pub const fn start(&mut self) {
        self.started = true;
    }

    /// Notes a shift or a turn. Returns whether it bought more time.
    pub const fn reset(&mut self) -> bool {
        let granted = self.started && self.resets_left > 0;
        if granted {
            self.resets_left -= 1;
            self.elapsed = Ticks::ZERO;
        }
        granted
    }

    /// With no resets left, time runs in the air too, so that hopping cannot stall the game.
    pub fn tick(&mut self, resting: bool) {
        self.started |= resting;
        if resting || self.runs_in_the_air() {
            self.elapsed += Ticks::ONE;
        }
    }

    pub const fn runs_in_the_air(self) -> bool {
        self.resets_left == 0
    }

    pub fn is_over(self) -> bool {
        self.elapsed >= DELAY
    }

    pub fn progress(self) -> f32 {
        self.elapsed.min(DELAY).0 as f32 / DELAY.0 as f32
    }

    pub fn add_to(self, checksum: &mut Checksum) {
        checksum.number(self.elapsed).number(self.resets_left).number(self.started);
        checksum.number(self.lowest_row.cast_unsigned());
    }
}
