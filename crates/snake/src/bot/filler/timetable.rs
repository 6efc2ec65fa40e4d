//! When the body will have left each place, and the rule that keeps a full cycle possible.
//!
//! A cycle through every cell along the [streets](super::streets) is a walk round a spanning tree
//! of the blocks, and equally round one of the corners. So a body is part of such a cycle exactly
//! if it closes no ring of blocks and no ring of corners. Move by move: *a snake that has a choice
//! of two lanes must come to a block or corner that it does not occupy yet.* A snake that keeps to
//! this always has a move, and can eat on every one of them.

use alloc::vec::Vec;

use super::streets::{Lane, Place, Streets};
use crate::Snake;

/// A number of moves from now.
pub(super) type Time = u16;

#[derive(Clone, Debug, Default)]
pub(super) struct Timetable {
    /// For each place, after how many moves today's body has left it.
    free_at: Vec<Time>,
}

impl Timetable {
    /// Takes down the game's body, and returns the time from which what is left of it keeps the
    /// rule: 0, unless it stands in the middle of a route or somebody else has steered.
    pub(super) fn fill(&mut self, streets: &Streets, game: &Snake) -> Time {
        self.free_at.clear();
        self.free_at.resize(streets.place_count(), 0);
        self.free_at[streets.wall().index()] = Time::MAX;

        // No route is longer than the board has cells, so a longer wait makes no difference.
        let tail_waits = game.growing().min(streets.size().area() as u32) as Time;
        let cells = game.segments().iter().rev().map(|cell| Place::new(cell.index()));
        let (mut sound_at, mut behind) = (0, None);
        for (free_at, cell) in (tail_waits + 1..).zip(cells) {
            if let Some(behind) = behind {
                let lane = streets.junction(behind).lanes.iter().find(|lane| lane.to == cell);
                sound_at = match lane {
                    Some(lane) if self.free_at(lane.other) > sound_at => sound_at,
                    Some(Lane { enters, .. }) => sound_at.max(self.free_at(*enters)),
                    None => self.free_at(behind),
                };
            }
            for place in streets.junction(cell).places {
                self.free_at[place.index()] = free_at;
            }
            behind = Some(cell);
        }
        sound_at
    }

    #[inline]
    pub(super) fn free_at(&self, place: Place) -> Time {
        self.free_at[place.index()]
    }
}
