//! The guided first move.

use grid_core::Direction;
use snake::Snake;

use crate::{
    game_kit::{Cue, Lesson},
    input::Control,
    text::Phrase,
};

pub(super) fn first_turn(game: &Snake) -> Option<Lesson> {
    let apple = game.food().filter(|_| !game.has_started())?;
    Some(Lesson { words: Phrase::LessonSteer, cue: Cue::Tap(apple), controls: Control::ARROWS })
}

/// A swipe from the head, by the safe way that leads nearest to the apple.
pub(super) fn first_swipe(game: &Snake) -> Option<Lesson> {
    let (head, apple) = (game.head(), game.food()?);
    let ways = [Direction::Up, Direction::Down, Direction::Left, Direction::Right].into_iter();
    let ways = ways.filter(|&way| way != game.facing().opposite() && game.is_safe(way));
    let way = ways.min_by_key(|&way| head.step(way).distance(apple))?;
    let cue = Cue::Drag(head, head.step(way).step(way).step(way));
    Some(Lesson { words: Phrase::LessonSwipe, cue, controls: Control::ARROWS })
}

pub(super) fn has_apple_ahead(game: &Snake) -> bool {
    let ahead = std::iter::successors(Some(game.head()), |cell| Some(cell.step(game.facing())));
    ahead.take(8).skip(4).any(|cell| game.food() == Some(cell))
}
