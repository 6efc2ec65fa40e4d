//! The piece in play, and its timers.

use grid_core::{Checksum, Ticks};

use crate::{Placement, gravity::Fall, lock_delay::LockDelay};

/// How long a held soft drop leaves a piece alone after a kick upwards. Gravity waits one tick.
const LIFT: Ticks = Ticks(6);

#[derive(Clone, Copy, Debug)]
pub(super) struct Falling {
    pub at: Placement,
    pub fall: Fall,
    pub lock_delay: LockDelay,
    /// What is left of [`LIFT`].
    pub lift: Ticks,
    /// The shifts and turns pressed for this piece.
    pub presses: u32,
}

impl Falling {
    pub fn new(at: Placement) -> Self {
        let lock_delay = LockDelay::new(at.row);
        Self { at, fall: Fall::default(), lock_delay, lift: Ticks::ZERO, presses: 0 }
    }

    /// Follows a shift or a turn.
    pub fn steer(&mut self, to: Placement, was_resting: bool) {
        let kicked_up = to.square_row() > self.at.square_row();
        if was_resting || kicked_up {
            self.lock_delay.start();
        }
        // A lift costs a reset, so that turning cannot hold off gravity for ever.
        if self.lock_delay.reset() && kicked_up {
            self.lift = LIFT;
        }
        self.move_to(to);
    }

    pub fn move_to(&mut self, to: Placement) {
        self.at = to;
        self.lock_delay.reach(to.row);
    }

    pub fn was_just_kicked_up(&self) -> bool {
        self.lift == LIFT
    }

    pub fn add_to(&self, checksum: &mut Checksum) {
        checksum.bytes(&self.at.to_bytes());
        self.lock_delay.add_to(checksum);
        checksum.number(self.fall.elapsed()).number(self.lift);
    }
}
