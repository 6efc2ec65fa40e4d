//! What each key does.

use grid_core::{Sink, Ticks};

use super::Tetris;
use crate::{
    Event, Illegal, Key, Mode, Placement, SoftDrop,
    gravity::Fall,
    kicks::Turn,
    scoring::{HARD_DROP_POINTS, SOFT_DROP_POINTS},
    stack::CEILING,
};

impl Tetris {
    pub(super) fn press(&mut self, key: Key, events: &mut impl Sink<Event>) -> Result<(), Illegal> {
        self.check_key(key)?;
        if self.keyboard.is_held(key) {
            return Err(Illegal::AlreadyHeld(key));
        }
        self.keyboard.press(key, self.config.handling());
        let Some(falling) = &mut self.falling else { return Ok(()) };
        self.statistics.count_key();
        if !matches!(key, Key::SoftDrop | Key::HardDrop | Key::Hold) {
            falling.presses = falling.presses.saturating_add(1);
        }
        match key {
            Key::Left => self.shift(-1, 1, events),
            Key::Right => self.shift(1, 1, events),
            Key::Clockwise => self.turn(Turn::Clockwise, events),
            Key::Anticlockwise => self.turn(Turn::Anticlockwise, events),
            Key::HalfTurn => self.turn(Turn::Half, events),
            Key::SoftDrop => self.soft_drop(events),
            Key::HardDrop => self.hard_drop(events),
            Key::Hold => self.use_hold(events),
        }
        self.lock_if_due(events);
        Ok(())
    }

    pub(super) fn check_key(&self, key: Key) -> Result<(), Illegal> {
        if !self.mode().has_key(key) {
            return Err(Illegal::NotInMode(key));
        }
        if self.config.has_key(key) { Ok(()) } else { Err(Illegal::HoldOff) }
    }

    pub(super) fn release(&mut self, key: Key) -> Result<(), Illegal> {
        if !self.keyboard.is_held(key) {
            return Err(Illegal::NotHeld(key));
        }
        self.keyboard.release(key);
        Ok(())
    }

    pub(super) fn shift(&mut self, dx: i8, limit: u32, events: &mut impl Sink<Event>) {
        let Some(from) = self.falling() else { return };
        let to = self.board.stack().slid(from, dx, limit);
        if to.column != from.column {
            self.steer(to);
            events.push(Event::Shifted { from: self.cells_of(from), to: self.cells_of(to) });
        }
    }

    fn turn(&mut self, turn: Turn, events: &mut impl Sink<Event>) {
        let Some(from) = self.falling() else { return };
        if let Some(to) = self.board.stack().turned(from, turn, self.mode().turning()) {
            self.steer(to);
            self.keyboard.cut_repeats(self.config.handling());
            let spin = to.spin;
            events.push(Event::Turned { from: self.cells_of(from), to: self.cells_of(to), spin });
        }
    }

    fn steer(&mut self, to: Placement) {
        let was_resting = self.is_resting();
        if let Some(falling) = &mut self.falling {
            falling.steer(to, was_resting);
        }
    }

    fn soft_drop(&mut self, events: &mut impl Sink<Event>) {
        let rows = match self.config.handling().soft_drop() {
            SoftDrop::Times(_) => 1,
            SoftDrop::Instant => CEILING,
        };
        self.push_down(rows, events);
    }

    pub(super) fn firm_drop(&mut self, events: &mut impl Sink<Event>) -> Result<(), Illegal> {
        if !self.config.handling().firm_drop() {
            return Err(Illegal::FirmDropOff);
        }
        if self.falling.is_some() {
            self.statistics.count_key();
            self.push_down(CEILING, events);
            self.lock_if_due(events);
        }
        Ok(())
    }

    fn push_down(&mut self, rows: i8, events: &mut impl Sink<Event>) {
        if self.descend(rows, true, events)
            && let Some(falling) = &mut self.falling
        {
            falling.fall = Fall::default();
            falling.lift = Ticks::ZERO;
        }
    }

    /// Moves down by as many as `rows`. Returns whether the piece moved.
    pub(super) fn descend(&mut self, rows: i8, soft: bool, events: &mut impl Sink<Event>) -> bool {
        let Some(falling) = &mut self.falling else { return false };
        let from = falling.at;
        let to = self.board.stack().dropped(from, rows);
        if to == from {
            return false;
        }
        falling.move_to(to);
        if soft {
            self.score_drop(from.row - to.row, SOFT_DROP_POINTS);
        }
        events.push(Event::Fell { from: self.cells_of(from), to: self.cells_of(to), soft });
        true
    }

    fn hard_drop(&mut self, events: &mut impl Sink<Event>) {
        if let Some(falling) = self.falling
            && !self.keyboard.hard_drop_is_guarded()
        {
            let to = self.board.stack().landed(falling.at);
            if self.mode() == Mode::Finesse && self.finesse_of(to, falling.presses).is_fault() {
                self.judge_finesse(to, falling.presses, events);
                self.spawn(to.piece, events);
            } else {
                self.drop_and_lock(falling.at, to, falling.presses, events);
            }
        }
    }

    pub(super) fn drop_and_lock(
        &mut self,
        from: Placement,
        to: Placement,
        presses: u32,
        events: &mut impl Sink<Event>,
    ) {
        self.score_drop(from.row - to.row, HARD_DROP_POINTS);
        let piece = to.piece;
        events.push(Event::HardDropped { piece, from: self.cells_of(from), to: self.cells_of(to) });
        self.lock(to, presses, events);
    }

    fn score_drop(&mut self, rows: i8, points_per_row: u64) {
        if self.mode().is_modern() {
            self.score = self.score.saturating_add(rows as u64 * points_per_row);
        }
    }
}
