//! What the player is in the middle of doing, while the board may change under them.

use std::{collections::BTreeSet, time::Duration};

use grid_core::Pos;
use match3::Action;

use crate::game_kit::{CellPicker, Timed, ms};

/// How long a press that skipped a show may still turn out to have begun a swap.
const DOUBT: Duration = ms(700);

#[derive(Debug, Default)]
pub(super) struct Hand {
    /// The cell on which the pointer went down.
    pub grabbed: Option<Pos>,
    /// A swap that was made during a cascade.
    pub waiting: Option<Action>,
    skip: Option<Timed<Skip>>,
}

/// A press that skipped a show, and picked up a tile which the show left alone.
#[derive(Debug)]
struct Skip {
    picked: Pos,
    changed: BTreeSet<Pos>,
}

impl Hand {
    pub(super) fn let_go_of(&mut self, cell: Pos, picker: &mut CellPicker) {
        picker.selected.take_if(|&mut selected| selected == cell);
        self.grabbed.take_if(|&mut grabbed| grabbed == cell);
    }

    /// Notes that the press which picked up this tile also skipped changes to those cells.
    pub(super) fn doubt(&mut self, picked: Pos, changed: BTreeSet<Pos>) {
        self.skip = Some(Timed::new(Skip { picked, changed }, DOUBT));
    }

    /// The next press shows what the one that skipped was for.
    pub(super) fn end_doubt(&mut self) {
        self.skip = None;
    }

    /// Whether a swap was begun before a skip put another tile in its way.
    pub(super) fn is_misled(&self, from: Pos, to: Pos) -> bool {
        let mut skips = self.skip.iter().map(|timed| &timed.what);
        skips.any(|skip| skip.picked == from && skip.changed.contains(&to))
    }

    /// A press that only skipped puts its tile down again, or the next would swap by accident.
    pub(super) fn advance(&mut self, elapsed: Duration, picker: &mut CellPicker) {
        if let Some(skip) = self.skip.take_if(|timed| !timed.advance(elapsed)) {
            picker.selected.take_if(|&mut selected| selected == skip.what.picked);
        }
    }
}
