//! What differs between the kinds of round, beyond their boards.

use arcade_match::AnyRound;
use grid_core::{
    Game, Status, Ticks,
    matches::{Finish, Match, Seat},
};

use super::{arena::ArenaBoard, board::MatchBoard, solo::SoloBoard};
use crate::{
    game_kit::{ArcadeGame, Stat},
    text::{self, Language, Phrase},
};

/// Evaluates an expression on a race of any game, or another on any other round.
macro_rules! with_race {
    ($round:expr, $race:ident => $body:expr, else $other:expr) => {
        match $round {
            AnyRound::OnetRace($race) => $body,
            AnyRound::TetrisRace($race) => $body,
            AnyRound::Match3Race($race) => $body,
            AnyRound::SnakeRace($race) => $body,
            _ => $other,
        }
    };
}

/// One for each seat, or the one that all share.
pub(crate) fn boards_of(
    round: &AnyRound,
    colours: &[u8],
    local: &[Seat],
) -> Vec<Box<dyn MatchBoard>> {
    let seats = Seat::all(round.seats());
    match round {
        AnyRound::Arena(arena) => vec![ArenaBoard::boxed(arena, colours, local)],
        AnyRound::Turns(turns) => vec![SoloBoard::boxed(turns.board(), Seat(0))],
        AnyRound::Versus(versus) => {
            versus.boards().zip(seats).map(|(game, seat)| SoloBoard::boxed(game, seat)).collect()
        }
        _ => with_race!(round, race => {
            race.boards().zip(seats).map(|(game, seat)| SoloBoard::boxed(game, seat)).collect()
        }, else Vec::new()),
    }
}

/// How long the rules make a seat wait for its next move.
pub(crate) fn wait_of(round: &AnyRound, seat: Seat) -> Ticks {
    match round {
        AnyRound::Versus(versus) => versus.wait(seat),
        AnyRound::Turns(turns) => turns.wait(),
        _ => with_race!(round, race => race.wait(seat), else Ticks::ZERO),
    }
}

/// The time left of a turn, or of a race that a clock will stop. Of the boards' own clocks, that of
/// `main` counts until it is out, and then the one that will stop last.
pub(crate) fn clock_of(round: &AnyRound, main: Seat) -> Option<Ticks> {
    if let AnyRound::Turns(turns) = round {
        return turns.time_left();
    }
    let own = |seat| with_race!(round, race => race.board(seat)?.clock(), else None);
    let seats = Seat::all(round.seats());
    let left_in = seats.clone().filter(|&seat| !is_out(round, seat));
    let seat = left_in.max_by_key(|&seat| (seat == main, own(seat)));
    let boards = seat.map_or_else(|| seats.filter_map(own).min(), own);
    with_race!(round, race => race.time_left(), else None).into_iter().chain(boards).min()
}

/// A race of Blocks may count down by itself, as its solo game does.
pub(crate) fn own_countdown(round: &AnyRound) -> Option<Ticks> {
    let AnyRound::TetrisRace(race) = round else { return None };
    race.board(Seat(0))?.countdown_left()
}

/// Whether a seat has run its race to the goal or to the game's own limit.
pub(crate) fn has_reached_end(round: &AnyRound, seat: Seat) -> bool {
    with_race!(round, race => race.board(seat).map(Game::status) == Some(Status::Won), else false)
}

/// Whether a seat has lost its game, or has been retired.
pub(crate) fn is_out(round: &AnyRound, seat: Seat) -> bool {
    match round {
        AnyRound::Versus(versus) => versus.board(seat).map(Game::status) == Some(Status::Lost),
        AnyRound::Arena(arena) => arena.snake(seat).is_some_and(|snake| snake.death().is_some()),
        _ => with_race!(round, race => {
            race.is_retired(seat) || race.board(seat).map(Game::status) == Some(Status::Lost)
        }, else false),
    }
}

/// The time in which a seat has reached a race's goal.
pub(crate) fn finishing_time(round: &AnyRound, seat: Seat, language: Language) -> Option<Stat> {
    let time = with_race!(round, race => {
        (race.finish() == Finish::Goal).then(|| race.time_played(seat))
    }, else None)?;
    has_reached_end(round, seat)
        .then(|| Stat::new(language.say(Phrase::Time), text::stopwatch(time)))
}
