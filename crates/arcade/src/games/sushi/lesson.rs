//! The guided first move.

use grid_core::Recorded;
use match3::{Action, Match3};

use crate::{
    game_kit::{Cue, Lesson},
    text::Phrase,
};

pub(super) fn first_swap(game: &Match3, done: &[Recorded<Action>]) -> Option<Lesson> {
    let Action::Swap(from, to) = done.is_empty().then(|| game.suggest())?? else { return None };
    Some(Lesson { words: Phrase::LessonSwap, cue: Cue::Drag(from, to), controls: &[] })
}
