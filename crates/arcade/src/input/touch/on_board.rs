//! A finger in a game, in the board's own terms.

use std::time::Duration;

use grid_core::{Direction, Pos};

use super::trail::Trail;
use crate::input::target_map::{Point, Region};

/// A finger that stays longer is resting.
const LONGEST_TAP: Duration = Duration::from_millis(400);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Land,
    Move,
    Lift,
    /// It is over, and must choose nothing.
    Cancel,
}

/// One event of a finger that landed on no button. Lengths are in cells from the corner of the
/// first, along the board's own axes however it is shown, and may lie outside it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touch {
    pub finger: u64,
    pub phase: Phase,
    pub from: Point,
    pub at: Point,
    /// In cells a second.
    pub velocity: Point,
    /// The furthest that it has been from where it landed.
    pub reach: f32,
    pub age: Duration,
}

impl Touch {
    /// `None` unless the region is a board.
    pub(super) fn on(board: Region, finger: u64, phase: Phase, trail: &Trail) -> Option<Self> {
        let Region::Board { origin, cell, is_turned } = board else { return None };
        let in_cells = |[x, y]: Point| {
            let (x, y) = (x / cell[0], y / cell[1]);
            if is_turned { [y, x] } else { [x, y] }
        };
        let place = |[x, y]: Point| in_cells([x - origin[0], y - origin[1]]);
        Some(Self {
            finger,
            phase,
            from: place(trail.from),
            at: place(trail.at),
            velocity: in_cells(trail.velocity()),
            reach: trail.reach / cell[0],
            age: trail.age,
        })
    }

    pub(crate) fn first_cell(self) -> Pos {
        cell_at(self.from)
    }

    pub(crate) fn cell(self) -> Pos {
        cell_at(self.at)
    }

    pub(crate) fn is_over(self) -> bool {
        matches!(self.phase, Phase::Lift | Phase::Cancel)
    }

    /// Whether it lifts soon after it landed, and never strayed so many cells.
    pub(crate) fn is_tap(self, slop: f32) -> bool {
        self.phase == Phase::Lift && self.reach < slop && self.age < LONGEST_TAP
    }

    /// The way that it has mainly gone since it was at `start`, with how far along that and across it.
    pub(crate) fn way_from(self, start: Point) -> (Direction, f32, f32) {
        let [x, y] = [0, 1].map(|axis| self.at[axis] - start[axis]);
        if x.abs() >= y.abs() {
            (if x < 0.0 { Direction::Left } else { Direction::Right }, x.abs(), y.abs())
        } else {
            (if y < 0.0 { Direction::Up } else { Direction::Down }, y.abs(), x.abs())
        }
    }
}

fn cell_at([x, y]: Point) -> Pos {
    Pos::new(x.floor() as i16, y.floor() as i16)
}
