//! The guided first move.

use grid_core::Recorded;
use onet_path::{Action, Onet};

use super::presenter::OnetPresenter;
use crate::{
    game_kit::{Cue, Lesson},
    text::Phrase,
};

pub(super) fn first_pair(
    game: &Onet,
    shown: &OnetPresenter,
    done: &[Recorded<Action>],
) -> Option<Lesson> {
    if done.iter().any(|recorded| matches!(recorded.action, Action::Pair(..))) {
        return None;
    }
    let (first, second) = game.suggest_pair()?;
    let (words, cue) = match shown.picker.selected {
        Some(cell) if cell == first => (Phrase::LessonTwin, Cue::Tap(second)),
        Some(cell) if cell == second => (Phrase::LessonTwin, Cue::Tap(first)),
        _ => (Phrase::LessonPair, Cue::TapBoth(first, second)),
    };
    Some(Lesson { words, cue, controls: &[] })
}
