//! What follows when a piece settles.

use grid_core::Sink;

use super::Tetris;
use crate::{Clear, Ending, Event, Finesse, FullRow, Placement, Spin, stack};

impl Tetris {
    /// `presses` is how many shifts and turns brought the piece here.
    pub(super) fn lock(&mut self, piece: Placement, presses: u32, events: &mut impl Sink<Event>) {
        events.push(Event::Locked { piece: piece.piece, cells: self.cells_of(piece) });
        self.judge_finesse(piece, presses, events);
        self.board.add(piece);
        self.statistics.count_piece();
        let rows = self.clear_rows(events);
        self.score_clear(rows, piece.spin, events);

        if self.lock_reached_goal() {
            self.end(Ending::GoalReached, events);
        } else if piece.row >= self.visible_rows() {
            self.end(Ending::LockOut, events);
        } else {
            // Garbage waits for the end of a combo.
            if rows == 0 {
                self.raise_garbage(events);
            }
            if self.ending.is_none() {
                self.spawn_next(events);
            }
        }
    }

    pub(super) fn finesse_of(&self, placement: Placement, pressed: u32) -> Finesse {
        Finesse::new(self.board.stack(), placement, pressed, self.mode().turning())
    }

    pub(super) fn judge_finesse(
        &mut self,
        placement: Placement,
        pressed: u32,
        events: &mut impl Sink<Event>,
    ) {
        let finesse = self.finesse_of(placement, pressed);
        self.last_finesse = Some(finesse);
        if let Some(fewest) = finesse.fewest_if_fault() {
            self.statistics.count_finesse_fault();
            events.push(Event::FinesseFault { pressed, fewest, placement });
        }
    }

    fn clear_rows(&mut self, events: &mut impl Sink<Event>) -> u32 {
        for row in stack::rows_in(self.board.stack().full_rows()) {
            events.push(Event::RowCleared {
                y: self.screen_row(row),
                blocks: FullRow(self.board.row(row)),
            });
        }
        let cleared = self.board.clear_full_rows();
        if let Some(dig) = &mut self.dig {
            dig.note_cleared(cleared);
        }
        cleared.count_ones()
    }

    fn score_clear(&mut self, rows: u32, spin: Spin, events: &mut impl Sink<Event>) {
        let level_before = self.level();
        let clear = if self.mode().is_modern() {
            let (clear, streaks) =
                self.streaks.score(rows, spin, self.board.height() == 0, level_before);
            self.streaks = streaks;
            clear
        } else {
            Clear::classic(rows)
        };
        let Some(clear) = clear else { return };
        self.score = self.score.saturating_add(clear.points);
        self.statistics.count_clear(clear);
        events.push(Event::Cleared(clear));
        if self.level() > level_before {
            events.push(Event::LevelUp { level: self.level() });
        }
    }
}
