//! Matches by turns, races, and the opponents in both.

mod opponents;
mod races;
#[path = "../common/rest.rs"]
mod rest;
mod turns;

use grid_core::{
    Rng,
    matches::{Seat, SeatMove},
};
use match3::{Action, Direction, Pos};

/// A swap in or just off the usual board, by a seat that may not be there.
fn stray_swap(rng: &mut Rng) -> SeatMove<Action> {
    let from = Pos::new(rng.below(9) as i16 - 1, rng.below(11) as i16 - 1);
    let way = Direction::CLOCKWISE.get(rng.index(5));
    let to = way.map_or(Pos::new(i16::MAX, i16::MIN), |&way| from.step(way));
    SeatMove(Seat(rng.below(5) as u8), Action::Swap(from, to))
}
