//! What the player is in the middle of doing, while the board may change under them.

use std::{collections::BTreeSet, time::Duration};

use grid_core::Pos;
use litemap::LiteMap;
use match3::Action;

use crate::{
    game_kit::{CellPicker, Gesture, Timed, ms},
    input::touch::{Phase, Touch},
};

/// How long a press that skipped a show may still turn out to have begun a swap.
const DOUBT: Duration = ms(700);
/// How many cells a finger goes to swap.
const FLICK: f32 = 0.3;

#[derive(Debug, Default)]
pub(super) struct Hand {
    /// The cell on which the pointer went down.
    pub grabbed: Option<Pos>,
    /// A swap that was made during a cascade.
    pub waiting: Option<Action>,
    skip: Option<Timed<Skip>>,
    /// The fingers that have not swiped yet, and whether each has pressed its tile.
    fingers: LiteMap<u64, bool>,
}

/// A press that skipped a show, and picked up a tile which the show left alone.
#[derive(Debug)]
struct Skip {
    picked: Pos,
    changed: BTreeSet<Pos>,
}

impl Hand {
    /// On or beside the `selected` tile, a press waits to see whether it is a tap or a new swipe.
    pub(super) fn feel(&mut self, touch: Touch, selected: Option<Pos>) -> Vec<Gesture> {
        let cell = touch.first_cell();
        if touch.phase == Phase::Land {
            let presses = selected.is_none_or(|selected| selected.distance(cell) > 1);
            self.fingers.insert(touch.finger, presses);
            return Vec::from_iter(presses.then_some(Gesture::Click(cell)));
        }
        let Some(has_pressed) = self.fingers.remove(&touch.finger) else { return Vec::new() };
        let (way, length, _) = touch.way_from(touch.from);
        let swipe = Gesture::Drag(cell.step(way));
        match (touch.phase, has_pressed) {
            (Phase::Move, _) if length < FLICK => {
                self.fingers.insert(touch.finger, has_pressed);
                Vec::new()
            }
            (Phase::Move, true) if self.grabbed == Some(cell) => vec![swipe],
            (Phase::Move, false) => vec![Gesture::Deselect, Gesture::Click(cell), swipe],
            (Phase::Lift, false) => vec![Gesture::Click(cell)],
            (Phase::Cancel, true) => vec![Gesture::Deselect],
            _ => Vec::new(),
        }
    }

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
