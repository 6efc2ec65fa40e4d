//! Which keys are held, and what they do as time passes.

use grid_core::{Checksum, Millis};

use crate::{Handling, Key};

/// Time is counted in thirds of a millisecond, which divide a tick.
const UNITS_PER_MILLI: u32 = 3;
const UNITS_PER_TICK: u32 = 50;

const fn units(time: Millis) -> u32 {
    time.0 as u32 * UNITS_PER_MILLI
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Keyboard {
    /// A bit for each key.
    held: u16,
    /// Which of left and right wins while both are held.
    right_is_newer: bool,
    /// The time to the next repeat of left, and of right.
    until_repeat: [u32; 2],
    guard_left: u32,
}

impl Keyboard {
    pub const fn is_held(&self, key: Key) -> bool {
        self.held & (1 << key as u16) != 0
    }

    /// Whether a tick would change nothing here.
    pub const fn is_idle(&self) -> bool {
        self.held == 0 && self.guard_left == 0
    }

    pub fn press(&mut self, key: Key, handling: Handling) {
        self.held |= 1 << key as u16;
        if matches!(key, Key::Left | Key::Right) {
            self.right_is_newer = key == Key::Right;
            self.until_repeat[usize::from(self.right_is_newer)] = units(handling.repeat_delay());
        }
    }

    pub const fn release(&mut self, key: Key) {
        self.held &= !(1 << key as u16);
    }

    pub const fn release_all(&mut self) {
        self.held = 0;
    }

    /// Holds back the next repeat of both sides.
    pub fn cut_repeats(&mut self, handling: Handling) {
        self.until_repeat = self.until_repeat.map(|time| time.max(units(handling.repeat_cut())));
    }

    pub const fn guard_hard_drop(&mut self, handling: Handling) {
        self.guard_left = units(handling.hard_drop_guard());
    }

    pub const fn hard_drop_is_guarded(&self) -> bool {
        self.guard_left > 0
    }

    /// Lets a tick pass. Returns the side of the repeats that fell in it, and how many they were.
    ///
    /// Each side keeps its own charge, so a held key resumes when the other one is let go.
    pub fn tick(&mut self, handling: Handling) -> Option<(i8, u32)> {
        self.guard_left = self.guard_left.saturating_sub(UNITS_PER_TICK);
        let left = self.is_held(Key::Left).then(|| (-1, self.repeats(0, handling)));
        let right = self.is_held(Key::Right).then(|| (1, self.repeats(1, handling)));
        if self.right_is_newer { right.or(left) } else { left.or(right) }
    }

    fn repeats(&mut self, side: usize, handling: Handling) -> u32 {
        let until_repeat = &mut self.until_repeat[side];
        let Some(overdue) = UNITS_PER_TICK.checked_sub(*until_repeat) else {
            *until_repeat -= UNITS_PER_TICK;
            return 0;
        };
        let period = units(handling.repeat_rate());
        if period == 0 {
            *until_repeat = 0;
            return u32::MAX;
        }
        *until_repeat = period - overdue % period;
        1 + overdue / period
    }

    pub fn add_to(&self, checksum: &mut Checksum) {
        checksum.number(self.held).number(self.right_is_newer).number(self.guard_left);
        checksum.number(self.until_repeat[0]).number(self.until_repeat[1]);
    }
}
