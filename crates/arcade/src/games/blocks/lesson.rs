//! The guided first move.

use grid_core::Recorded;
use tetris::{Action, Key, Mode, Piece, Tetris};

use crate::{
    game_kit::{Cue, Lesson},
    input::Control,
    text::Phrase,
};

/// Move it, turn it, drop it.
pub(super) fn first_piece(game: &Tetris, done: &[Recorded<Action>]) -> Option<Lesson> {
    // A puzzle's first piece has its place, and the trainer would send back one that wandered.
    let is_free = !matches!(game.config().mode(), Mode::Puzzle | Mode::Finesse);
    if !is_free || game.statistics().pieces() > 0 || game.countdown_left().is_some() {
        return None;
    }
    let has_tried = |keys: [Key; 2]| {
        done.iter().any(|recorded| keys.map(Action::Press).contains(&recorded.action))
    };
    let (words, controls): (_, &[_]) = if !has_tried([Key::Left, Key::Right]) {
        (Phrase::LessonMove, &[Control::MoveLeft, Control::MoveRight])
    } else if !has_tried([Key::Clockwise, Key::Anticlockwise]) {
        (Phrase::LessonTurn, &[Control::TurnRight])
    } else if game.config().mode().has_key(Key::HardDrop) {
        (Phrase::LessonDrop, &[Control::HardDrop])
    } else if !has_tried([Key::SoftDrop; 2]) {
        (Phrase::LessonDrop, &[Control::SoftDrop])
    } else {
        return None;
    };
    Some(Lesson { words, cue: Cue::Press, controls })
}

/// A square looks the same however it is turned.
pub(super) fn opens_with_turnable_piece(game: &Tetris) -> bool {
    let first = game.falling().map(|falling| falling.piece()).or(game.previews().first().copied());
    first != Some(Piece::O)
}
