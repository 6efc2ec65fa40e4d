use super::Seat;
use crate::Status;

/// Each seat's place, from 1. Equals share a place, and the next is then left out: 1, 1, 3.
///
/// ```
/// # use grid_core::matches::{Seat, Standings};
/// let points = [40, 70, 70];
/// let standings = Standings::by_merit(3, |seat| points[seat.index()]);
/// assert_eq!(standings.places(), [3, 1, 1]);
/// assert_eq!(standings.leader(), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Standings {
    places: [u8; Seat::MOST],
    seats: usize,
}

impl Standings {
    /// Ranks `seats` seats, the greatest merit first.
    pub fn by_merit<T: Ord>(seats: usize, merit: impl Fn(Seat) -> T) -> Self {
        let mut places = [0; Seat::MOST];
        for seat in Seat::all(seats) {
            let own = merit(seat);
            let ahead = Seat::all(seats).filter(|&other| merit(other) > own).count();
            places[seat.index()] = 1 + ahead as u8;
        }
        Self { places, seats: Seat::all(seats).len() }
    }

    /// The places, in the order of the seats.
    pub fn places(&self) -> &[u8] {
        &self.places[..self.seats]
    }

    /// The seat that is first alone, if any is.
    pub fn leader(&self) -> Option<Seat> {
        let mut firsts = Seat::all(self.seats).filter(|seat| self.places[seat.index()] == 1);
        firsts.next().filter(|_| firsts.next().is_none())
    }

    /// The status of a match that has ended with these places.
    pub fn final_status(&self) -> Status {
        if self.leader().is_some() { Status::Won } else { Status::Lost }
    }
}
