//! A route that a search is growing: which moves it may make, and what they cost.

use grid_core::Direction;

use super::{
    streets::{Lane, Place, Streets},
    timetable::{Time, Timetable},
    trails::Trail,
};

// The weights were tuned on seeds below 1,000.

/// What a move costs, before its contacts.
const MOVE_COST: i32 = 180;
/// What a move earns for each side on which it touches the wall or the body. A snake that hugs
/// leaves the free space compact, and the next food near.
const CONTACT_GAIN: i32 = 60;
/// A segment that leaves within this many moves is worth a share of [`CONTACT_GAIN`].
const LASTING_CONTACT: Time = 60;
/// What each move of debt counts for, between two routes in debt.
const DEBT_COST: i32 = 15;
/// The most moves of debt that a route takes on.
const MAX_DEBT: Time = 80;

/// The last move of a route.
///
/// The snake grows only at the food, so the [rule](super::timetable) need hold only there. On the
/// way, a route may close a ring with segments that are about to leave. It is then *in debt*, and
/// may not eat before they have left.
#[derive(Clone, Copy, Debug)]
pub(super) struct Route {
    pub(super) cell: Place,
    pub(super) way: Direction,
    /// The same route one move earlier, as an index.
    pub(super) previous: u32,
    pub(super) cost: i32,
    /// For how many more moves it may not eat.
    pub(super) debt: Time,
}

impl Route {
    /// Of two routes to one cell at one time, the search keeps the one for which this is lower.
    #[inline]
    pub(super) fn rank(&self) -> i32 {
        self.cost + DEBT_COST * i32::from(self.debt)
    }
}

/// What a route sees around it after `now` moves.
pub(super) struct Surroundings<'a> {
    pub(super) streets: &'a Streets,
    pub(super) timetable: &'a Timetable,
    pub(super) trail: Trail<'a>,
    pub(super) now: Time,
}

impl Surroundings<'_> {
    /// The debt with which `route` can take a lane, if it can.
    #[inline]
    pub(super) fn debt_for(&self, route: &Route, lane: &Lane) -> Option<Time> {
        if self.is_taken(lane.to, self.now) {
            return None;
        }
        if self.is_taken(lane.other, self.now + route.debt) {
            return Some(route.debt);
        }
        let debt = self.time_to_leave(lane.enters);
        let affordable = debt <= MAX_DEBT.max(route.debt) && !self.trail.contains(lane.enters);
        affordable.then_some(debt.max(route.debt))
    }

    #[inline]
    pub(super) fn cost_of_entering(&self, cell: Place) -> i32 {
        let gains = self.streets.junction(cell).neighbours.map(|neighbour| {
            let stays = match self.trail.contains(neighbour) {
                true => LASTING_CONTACT,
                false => self.time_to_leave(neighbour).min(LASTING_CONTACT),
            };
            i32::from(stays)
        });
        MOVE_COST - gains.iter().sum::<i32>() * CONTACT_GAIN / i32::from(LASTING_CONTACT)
    }

    #[inline]
    fn is_taken(&self, place: Place, time: Time) -> bool {
        (self.timetable.free_at(place) > time) | self.trail.contains(place)
    }

    #[inline]
    fn time_to_leave(&self, place: Place) -> Time {
        self.timetable.free_at(place).saturating_sub(self.now)
    }
}
