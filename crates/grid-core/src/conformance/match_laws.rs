//! What must hold of a match at any one moment.

use alloc::vec::Vec;

use super::laws::{Verdict, refused, require};
use crate::{
    Status, Ticks,
    matches::{Match, Seat, SeatMove},
};

/// How long a match may go on once a single seat is left.
const LAST_SEAT_WAITS: Ticks = Ticks::from_secs(2);

pub(super) fn moves_of<M: Match>(game: &M, seat: Seat) -> Vec<M::Move> {
    let mut moves = Vec::new();
    game.legal_moves(seat, &mut moves);
    moves
}

pub(super) fn check_result<M: Match>(game: &M) -> Verdict {
    let standings = game.standings();
    require(standings.places().len() == game.seats(), "the standings do not have every seat")?;
    let winner = standings.leader().filter(|_| game.status().is_over());
    let agree = game.winner() == winner && winner.is_some() == (game.status() == Status::Won);
    require(agree, "the status, the winner and the standings disagree")?;
    let highest = Seat::all(game.seats()).map(|seat| game.score_of(seat)).max();
    require(highest == Some(game.score()), "the score is not the highest of the seats'")
}

pub(super) fn check_moves<M: Match>(game: &M) -> Verdict {
    let (mut steps, mut listed) = (Vec::new(), 0);
    game.legal_steps(&mut steps);
    let differ = "the legal steps are not the seats' legal moves";
    for seat in Seat::all(game.seats()) {
        for step in moves_of(game, seat).into_iter().map(|chosen| SeatMove(seat, chosen)) {
            game.clone().apply(step, &mut ()).map_err(|why| refused(step, why))?;
            require(game.is_playing(seat), "a seat that is out has moves")?;
            require(steps.contains(&step), differ)?;
            listed += 1;
        }
    }
    require(listed == steps.len(), differ)
}

pub(super) fn check_absent_seats<M: Match>(game: &M) -> Verdict {
    let any_move = Seat::all(game.seats()).find_map(|seat| moves_of(game, seat).pop());
    for seat in [Seat(game.seats() as u8), Seat(u8::MAX)] {
        let (mut tried, mut events) = (game.clone(), Vec::new());
        let has_moved =
            any_move.is_some_and(|it| tried.apply(SeatMove(seat, it), &mut events).is_ok());
        tried.retire(seat, &mut events);
        let has_effect = has_moved || !events.is_empty() || tried.checksum() != game.checksum();
        let shows =
            game.is_playing(seat) || game.score_of(seat) > 0 || !moves_of(game, seat).is_empty();
        require(!has_effect && !shows, "a seat that is not there takes part")?;
    }
    Ok(())
}

pub(super) fn check_retiring<M: Match>(game: &M, stayer: Seat) -> Verdict {
    let (mut left, mut events) = (game.clone(), Vec::new());
    for seat in Seat::all(game.seats()).filter(|&seat| seat != stayer) {
        left.retire(seat, &mut events);
    }
    if game.status().is_over() {
        let before = (game.checksum(), game.standings());
        let same = events.is_empty() && (left.checksum(), left.standings()) == before;
        return require(same, "retiring changes a finished match");
    }
    (0..LAST_SEAT_WAITS.0).for_each(|_| left.tick(&mut ()));
    require(left.status().is_over(), "the match goes on with one seat")?;
    require(left.winner() == Some(stayer), "the only seat that stayed does not win")
}
