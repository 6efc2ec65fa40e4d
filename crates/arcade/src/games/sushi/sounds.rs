//! What each event sounds like.

use match3::{Blast, Event};

use crate::sound::{Effect, Streak};

pub(super) fn sound_of(event: Event) -> Option<Effect> {
    Some(match event {
        Event::Swapped { .. } => Effect::Swap,
        Event::WaveStarted { number, .. } => {
            Effect::Clear(Streak::new(number.saturating_sub(1).into()))
        }
        Event::Blasted { blast: Blast::Line(_) | Blast::Cross { .. }, .. } => Effect::StripedBlast,
        Event::Blasted { blast: Blast::Square { .. }, .. } => Effect::WrappedBlast,
        Event::Blasted { .. } => Effect::BombBlast,
        Event::Made { .. } | Event::Converted { .. } | Event::SpareMoveSpent { .. } => {
            Effect::SpecialMade
        }
        Event::Unlocked { .. }
        | Event::CrateHit { .. }
        | Event::JellyHit { .. }
        | Event::WasabiCleared { .. } => Effect::Crack,
        Event::WasabiSpread { .. } => Effect::Spread,
        Event::Delivered { .. } => Effect::Prize,
        Event::ReshuffleStarted => Effect::Shuffle,
        Event::FinaleStarted { .. } => Effect::LevelUp,
        _ => return None,
    })
}

/// Adds each effect once, since many of the same at one instant are only louder.
pub(super) fn add_distinct(heard: &[Effect], sounds: &mut Vec<Effect>) {
    let is_first = |&(index, effect): &(usize, &Effect)| !heard[..index].contains(effect);
    sounds.extend(heard.iter().enumerate().filter(is_first).map(|(_, &effect)| effect));
}
