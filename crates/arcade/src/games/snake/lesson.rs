//! The guided first move.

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
