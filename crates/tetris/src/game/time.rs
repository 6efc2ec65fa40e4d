//! What happens in a tick: repeats, then gravity, then the lock delay, then the clock.

use grid_core::{Sink, Ticks};

use super::Tetris;
use crate::{
    Ending, Event, Key, Mode, SoftDrop,
    gravity::{Fall, Gravity},
};

impl Tetris {
    pub(super) fn advance(&mut self, events: &mut impl Sink<Event>) {
        let repeats = self.keyboard.tick(self.config.handling());
        if let Some(left) = self.countdown_left() {
            return self.count_down(left, events);
        }
        self.clock += Ticks::ONE;
        if let Some((dx, limit)) = repeats {
            self.shift(dx, limit, events);
        }
        if self.mode().waits() {
            self.fall_while_pushed(events);
        } else if self.mode().is_modern() {
            self.fall_with_lock_delay(events);
        } else {
            self.fall_or_lock(events);
        }
        if self.ending.is_none() && self.time_left() == Some(Ticks::ZERO) {
            self.end(Ending::OutOfTime, events);
        }
    }

    /// Lets all of `time` pass at once if a piece only falls through the air in it, or else none of
    /// it. Returns how much that was. There are no events.
    #[inline]
    pub(crate) fn skip_quiet_ticks(&mut self, time: Ticks) -> Ticks {
        let gravity = self.gravity();
        let is_calm = self.keyboard.is_idle()
            && !self.mode().waits()
            && self.time_left().is_none_or(|left| left > time);
        let Some(falling) = &mut self.falling else { return Ticks::ZERO };
        let only_gravity_acts =
            is_calm && falling.lift == Ticks::ZERO && !falling.lock_delay.runs_in_the_air();
        let mut fall = falling.fall;
        let rows = fall.advance(gravity, time.0);
        if !only_gravity_acts || rows >= self.board.stack().room_below(falling.at) {
            return Ticks::ZERO;
        }
        falling.fall = fall;
        if rows > 0 {
            falling.move_to(falling.at.moved((0, -rows)));
        }
        self.clock += time;
        time
    }

    /// Lets the countdown pass at once, but for its last tick, unless a key is down. Returns how
    /// much of `time` that was. There are no events.
    pub(crate) fn skip_countdown(&mut self, time: Ticks) -> Ticks {
        let left = self.countdown_left().filter(|_| self.keyboard.is_idle()).unwrap_or_default();
        let skipped = time.min(left - Ticks::ONE);
        self.clock += skipped;
        skipped
    }

    fn count_down(&mut self, left: Ticks, events: &mut impl Sink<Event>) {
        if left.0.is_multiple_of(Ticks::PER_SECOND) {
            events.push(Event::Countdown { seconds: left.secs_rounded_up() });
        }
        self.clock += Ticks::ONE;
        if left == Ticks::ONE {
            events.push(Event::Countdown { seconds: 0 });
            self.spawn_next(events);
        }
    }

    pub(super) fn gravity(&self) -> Gravity {
        match self.mode() {
            Mode::Classic => Gravity::CLASSIC,
            mode if mode.speeds_up() => Gravity::at_level(self.level()),
            _ => Gravity::at_level(self.config.start_level()),
        }
    }

    /// How many rows gravity brings a new piece down in this time.
    pub(crate) fn rows_fallen_in(&self, time: Ticks) -> i8 {
        if self.mode().waits() { 0 } else { self.gravity().rows_in(time) }
    }

    /// Whether gravity lands the piece within a second, so that a player must hurry.
    pub(crate) fn is_urgent(&self) -> bool {
        let room = self.falling().map_or(0, |piece| self.board.stack().room_below(piece));
        !self.mode().waits() && room <= self.rows_fallen_in(Ticks::from_secs(1))
    }

    fn is_soft_dropping(&self) -> bool {
        self.keyboard.is_held(Key::SoftDrop)
            && self.falling.is_some_and(|falling| falling.lift == Ticks::ZERO)
            && !self.is_resting()
    }

    /// The gravity that acts now, and how many ticks of it pass in one.
    pub(super) fn pull(&self) -> (Gravity, u32) {
        match self.config.handling().soft_drop() {
            _ if !self.is_soft_dropping() => (self.gravity(), (!self.mode().waits()).into()),
            SoftDrop::Times(factor) => (self.gravity(), factor.into()),
            SoftDrop::Instant => (Gravity::INSTANT, 1),
        }
    }

    /// Lets a tick of gravity act. Returns whether a fall was due but blocked.
    fn fall(&mut self, events: &mut impl Sink<Event>) -> bool {
        let (soft, (gravity, ticks)) = (self.is_soft_dropping(), self.pull());
        let Some(falling) = &mut self.falling else { return false };
        let rows =
            if falling.was_just_kicked_up() { 0 } else { falling.fall.advance(gravity, ticks) };
        falling.lift -= Ticks::ONE;
        rows > 0 && !self.descend(rows, soft, events)
    }

    /// In `classic`, a piece locks when it is due to fall and cannot.
    fn fall_or_lock(&mut self, events: &mut impl Sink<Event>) {
        let was_soft_dropping = self.is_soft_dropping();
        if self.fall(events) {
            self.lock_by_itself(events);
        } else if was_soft_dropping
            && self.is_resting()
            && let Some(falling) = &mut self.falling
        {
            // What is left over of a quick fall must not shorten the time to slide.
            falling.fall = Fall::default();
        }
    }

    /// Where pieces wait, only a soft drop moves a piece down, and it stops on a whole row.
    fn fall_while_pushed(&mut self, events: &mut impl Sink<Event>) {
        self.fall(events);
        if !self.is_soft_dropping()
            && let Some(falling) = &mut self.falling
        {
            falling.fall = Fall::default();
        }
    }

    fn fall_with_lock_delay(&mut self, events: &mut impl Sink<Event>) {
        self.fall(events);
        let resting = self.is_resting();
        if let Some(falling) = &mut self.falling {
            falling.lock_delay.tick(resting);
            if resting {
                falling.fall = Fall::default();
            }
        }
        self.lock_if_due(events);
    }

    pub(super) fn lock_if_due(&mut self, events: &mut impl Sink<Event>) {
        if self.falling.is_some_and(|falling| falling.lock_delay.is_over()) && self.is_resting() {
            self.lock_by_itself(events);
        }
    }

    fn lock_by_itself(&mut self, events: &mut impl Sink<Event>) {
        if let Some(falling) = self.falling {
            self.keyboard.guard_hard_drop(self.config.handling());
            self.lock(falling.at, falling.presses, events);
        }
    }

    pub(super) fn is_resting(&self) -> bool {
        self.falling().is_some_and(|piece| self.board.stack().room_below(piece) == 0)
    }
}
