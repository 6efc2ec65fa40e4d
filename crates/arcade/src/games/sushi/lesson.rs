//! The guided first move.

use grid_core::{Game, Recorded};
use match3::{Action, Event, Match3};

use crate::{
    game_kit::{Cue, Lesson},
    text::Phrase,
};

pub(super) fn first_swap(game: &Match3, done: &[Recorded<Action>]) -> Option<Lesson> {
    if !done.is_empty() {
        return None;
    }
    let mut swaps = Vec::new();
    game.legal_steps(&mut swaps);
    let cue = swaps.into_iter().rev().find_map(|swap| plain_three(game, swap))?;
    Some(Lesson { words: Phrase::LessonSwap, cue, controls: &[] })
}

/// The cue for a swap, if all that it lines up is one three.
fn plain_three(game: &Match3, swap: Action) -> Option<Cue> {
    let (Action::Swap(from, to), mut events) = (swap, Vec::new()) else { return None };
    game.clone().apply(swap, &mut events).ok()?;
    let first_wave =
        events.into_iter().take_while(|it| !matches!(it, Event::WaveStarted { number: 2.., .. }));
    let others = first_wave.filter_map(|event| match event {
        Event::Cleared { at, .. } if at != from && at != to => Some(at),
        _ => None,
    });
    Some(Cue::Swap { from, to, others: Vec::from_iter(others).try_into().ok()? })
}
