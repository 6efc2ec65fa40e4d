//! A route that a search is growing: which moves it may make, and what they cost.

use grid_core::Direction;

use super::{
    streets::{Lane, Place, Streets},
    timetable::{Time, Timetable},
    trails::Trail,
};

/// The most moves of debt that a route takes on.
const MAX_DEBT: Time = 120;

/// What a route pays and earns. The proportions were tuned on seeds below 1,000.
///
/// A move earns something for each side on which it touches the wall or the body, since a snake
/// that hugs leaves the free space compact and the next food near. A contact is worth as much as
/// the number of moves that it will last, up to a limit.
#[derive(Clone, Copy, Debug)]
pub(super) struct Prices {
    best_contact: Time,
    per_move: i32,
    per_move_of_debt: i32,
}

impl Prices {
    pub(super) fn at_length(length: usize) -> Self {
        let best_contact = (length.max(60) * 4 / 5) as Time;
        let unit = i32::from(best_contact);
        Self { best_contact, per_move: unit * 27 / 10, per_move_of_debt: unit / 4 }
    }

    /// Of two routes to one cell at one time, the search keeps the one for which this is lower.
    #[inline]
    pub(super) fn rank(&self, route: &Route) -> i32 {
        route.cost + self.per_move_of_debt * i32::from(route.debt)
    }
}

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
    pub(super) fn cost_of_entering(&self, cell: Place, prices: &Prices) -> i32 {
        let contacts = self.streets.junction(cell).neighbours.map(|neighbour| {
            let lasts = if self.trail.contains(neighbour) {
                Time::MAX
            } else {
                self.time_to_leave(neighbour)
            };
            i32::from(lasts.min(prices.best_contact))
        });
        prices.per_move - contacts.iter().sum::<i32>()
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
