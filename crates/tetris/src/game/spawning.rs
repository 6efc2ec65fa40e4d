//! How a piece comes into play, from the previews or from hold.

use grid_core::Sink;

use super::{Falling, Tetris};
use crate::{Ending, Event, Key, Piece, Placement, Rotation, kicks::Turn, stack::Stack};

impl Tetris {
    /// When a set queue has run out, the piece in hold is the last.
    pub(super) fn spawn_next(&mut self, events: &mut impl Sink<Event>) {
        self.hold_used = false;
        let Some(mut piece) = self.dealer.deal().or_else(|| self.hold.take()) else {
            return self.end(self.ending_after_last_piece(), events);
        };
        if self.config.handling().initial_hold() && self.keyboard.is_held(Key::Hold) {
            piece = self.swap_with_hold(piece, events).unwrap_or(piece);
        }
        self.spawn(piece, events);
    }

    pub(super) fn use_hold(&mut self, events: &mut impl Sink<Event>) {
        if let Some(falling) = self.falling()
            && !self.hold_used
            && let Some(piece) = self.swap_with_hold(falling.piece, events)
        {
            self.spawn(piece, events);
        }
    }

    /// Returns the piece to play instead. If there is none, nothing is held.
    pub(super) fn swap_with_hold(
        &mut self,
        piece: Piece,
        events: &mut impl Sink<Event>,
    ) -> Option<Piece> {
        let instead = self.hold.or_else(|| self.dealer.deal())?;
        self.hold = Some(piece);
        self.hold_used = true;
        events.push(Event::Held { piece });
        Some(instead)
    }

    pub(super) fn spawn(&mut self, piece: Piece, events: &mut impl Sink<Event>) {
        match self.entry(self.board.stack(), piece, self.initial_turn()) {
            Some(at) => self.bring_in(at, events),
            None => self.end(Ending::BlockOut, events),
        }
    }

    pub(super) fn bring_in(&mut self, at: Placement, events: &mut impl Sink<Event>) {
        self.falling = Some(Falling::new(at));
        self.keyboard.cut_repeats(self.config.handling());
        events.push(Event::Spawned { piece: at.piece, cells: self.cells_of(at) });
    }

    fn initial_turn(&self) -> Option<Turn> {
        let held = Turn::ALL.into_iter().find(|&turn| self.keyboard.is_held(Key::for_turn(turn)));
        held.filter(|_| self.config.handling().initial_turn())
    }

    /// Where a new piece would be on this stack, if there is room for it.
    ///
    /// In `classic` it appears in the top rows. Otherwise it appears above them, and drops a row.
    pub(crate) fn entry(
        &self,
        stack: &Stack,
        piece: Piece,
        turn: Option<Turn>,
    ) -> Option<Placement> {
        let (sunk, drop) =
            if self.mode().is_modern() { (0, 1) } else { (piece.shape(Rotation::Spawn).height, 0) };
        let start = Placement::centred(piece, stack.width(), self.visible_rows() - sunk);
        stack.fits(start).then(|| {
            let turned = turn.and_then(|turn| stack.turned(start, turn, self.mode().turning()));
            stack.dropped(turned.unwrap_or(start), drop)
        })
    }
}
