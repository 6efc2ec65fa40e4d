//! How a streak is heard and seen to grow.

use std::time::Duration;

use onet_path::{Onet, Streak};

use crate::{
    game_kit::{Ageing, Loudness, Timed, ms},
    sound::{self, Effect},
};

/// The multipliers from which a streak is praised.
const PRAISE: [(u32, Loudness); 3] =
    [(3, Loudness::Good), (6, Loudness::Great), (Streak::MAX_MULTIPLIER, Loudness::Superb)];
/// Where the rules have no streak, pairs that follow each other this quickly still rise in pitch.
const QUICK_PAIR: Duration = ms(3000);
/// The time that the bloom takes to go from nothing to full, or back.
const BLOOMING: Duration = ms(1200);

#[derive(Debug, Default)]
pub(super) struct StreakShow {
    pub bloom: f32,
    quick_pairs: Option<Timed<u32>>,
}

impl StreakShow {
    pub fn new(game: &Onet) -> Self {
        Self { bloom: bloom_of(game), quick_pairs: None }
    }

    /// Sounds a pair in a game that has no streaks.
    pub fn plain_pair(&mut self, sounds: &mut Vec<Effect>) {
        let count = self.quick_pairs.map_or(0, |pairs| pairs.what + 1);
        self.quick_pairs = Some(Timed::new(count, QUICK_PAIR));
        sounds.push(Effect::Clear(sound::Streak::new(count)));
    }

    pub fn animate(&mut self, game: &Onet, elapsed: Duration) {
        self.quick_pairs.age(elapsed);
        let most = elapsed.div_duration_f32(BLOOMING);
        self.bloom = bloom_of(game).clamp(self.bloom - most, self.bloom + most);
    }
}

/// Sounds a pair that has made this streak.
pub(super) fn sound_growth(streak: Streak, sounds: &mut Vec<Effect>) {
    let step = sound::Streak::new(streak.multiplier() - 1);
    sounds.push(Effect::Clear(step));
    if (2..=Streak::MAX_MULTIPLIER).contains(&streak.pairs()) {
        sounds.push(Effect::StreakGrows(step));
    }
}

fn bloom_of(game: &Onet) -> f32 {
    let steps = game.streak().map_or(0, |streak| streak.multiplier() - 1);
    steps as f32 / (Streak::MAX_MULTIPLIER - 1) as f32
}

pub(super) fn loudness_of(multiplier: u32) -> Loudness {
    PRAISE.iter().rfind(|&&(from, _)| multiplier >= from).map_or(Loudness::Quiet, |step| step.1)
}
