//! What a player is taken to do, until the room says.
//!
//! That is nothing, with one exception. Players turn a snake at the last moment, so to guess that
//! they crash would stop the round, or show a death, for most of their turns at a wall.

use arcade_match::{AnyRound, Contest, ContestMove};
use grid_core::{Direction, Ticks, matches::Seat};

/// The move that a seat is taken to make just before the next tick.
pub(crate) fn guess(game: &Contest, seat: Seat) -> Option<ContestMove> {
    let is_due = |progress: f32, turns: &[Direction]| {
        progress >= 1.0 && turns.is_empty() && game.countdown() == Ticks::ZERO
    };
    let way = match game.round() {
        AnyRound::Arena(arena) => {
            let snake = arena.snake(seat).filter(|snake| snake.death().is_none())?;
            is_due(arena.progress(1.0), snake.queued_turns()).then_some(())?;
            way_out(snake.facing(), |way| snake.is_safe(way))
        }
        AnyRound::SnakeRace(race) => {
            let snake = race.board(seat)?;
            is_due(snake.progress(1.0), snake.queued_turns()).then_some(())?;
            way_out(snake.facing(), |way| snake.is_safe(way))
        }
        _ => None,
    };
    Some(ContestMove::Play(snake::Action::Turn(way?).into()))
}

/// A safe turn, if going on is not safe.
fn way_out(facing: Direction, is_safe: impl Fn(Direction) -> bool) -> Option<Direction> {
    let ways = [facing, facing.turned_right(), facing.turned_left()];
    ways.into_iter().find(|&way| is_safe(way)).filter(|&way| way != facing)
}
