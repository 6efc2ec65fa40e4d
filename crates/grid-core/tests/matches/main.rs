//! Races, series and the laws of a match, on a toy game.

mod bots;
mod configs;
mod counter;
mod faults;
mod own_match;
mod pinned;
mod race;
mod series;

use grid_core::{
    Game,
    matches::{Match, Seat, SeatMove},
};

const A: Seat = Seat(0);
const B: Seat = Seat(1);
const C: Seat = Seat(2);

/// Makes a move that must be legal.
#[track_caller]
fn act<M: Match>(game: &mut M, seat: Seat, chosen: M::Move) {
    game.apply(SeatMove(seat, chosen), &mut ()).unwrap();
}

#[track_caller]
fn refusal<M: Match>(game: &mut M, seat: Seat, chosen: M::Move) -> M::Illegal {
    game.apply(SeatMove(seat, chosen), &mut ()).unwrap_err()
}

fn wait<G: Game>(game: &mut G, ticks: u32) -> Vec<G::Event> {
    let mut events = Vec::new();
    (0..ticks).for_each(|_| game.tick(&mut events));
    events
}
