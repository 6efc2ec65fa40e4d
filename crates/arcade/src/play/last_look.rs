//! The time between a game's last move and its end card.

use std::time::Duration;

use grid_core::Stars;

use crate::sound::Effect;

/// How long the last position stays in view, if there are no stars to give.
const PLAIN: Duration = Duration::from_millis(900);
/// The time for each star, and for a rest before the first and after the last.
const BEAT: Duration = Duration::from_millis(330);

/// The stars of a level that is won, as they come in one by one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StarShow {
    pub earned: Stars,
    /// From -1. At 1.5, the first star has come and the second is half way.
    pub beats: f32,
}

#[derive(Debug, Default)]
pub(super) struct LastLook {
    age: Duration,
}

impl LastLook {
    pub(super) fn advance(&mut self, elapsed: Duration, earned: Stars, sounds: &mut Vec<Effect>) {
        let begun = |age: Duration| (age.div_duration_f32(BEAT) as u8).min(earned.count());
        let before = begun(self.age);
        self.age += elapsed;
        sounds.extend((before..begun(self.age)).map(|_| Effect::Star));
    }

    /// A plain look is short, and shows why a game was lost, so only the stars can be skipped.
    pub(super) fn skip_stars(&mut self, earned: Stars) {
        if earned != Stars::None {
            self.age = length(earned);
        }
    }

    pub(super) fn is_over(&self, earned: Stars) -> bool {
        self.age >= length(earned)
    }

    pub(super) fn star_show(&self, earned: Stars) -> Option<StarShow> {
        (earned != Stars::None && !self.age.is_zero())
            .then(|| StarShow { earned, beats: self.age.div_duration_f32(BEAT) - 1.0 })
    }
}

fn length(earned: Stars) -> Duration {
    if earned == Stars::None { PLAIN } else { BEAT * (u32::from(earned.count()) + 2) }
}
