//! What the callouts say.

use grid_core::Named;
use onet_path::{Shift, Streak};

use super::streak::loudness_of;
use crate::{
    game_kit::{Callout, Loudness},
    text::{Language, Phrase},
};

#[derive(Clone, Copy, Debug)]
pub(super) enum News {
    Plain(Phrase),
    Streak { multiplier: u32 },
    Cleared { bonus: u32 },
    Stage(u8, Shift),
}

impl News {
    /// A streak is news as it gets louder, and then each time that it has gone as far again.
    pub(super) fn of_streak(streak: Streak) -> Option<Self> {
        let (pairs, multiplier) = (streak.pairs(), streak.multiplier());
        let is_louder = loudness_of(pairs) > loudness_of(pairs - 1);
        (is_louder || pairs.is_multiple_of(Streak::MAX_MULTIPLIER))
            .then_some(Self::Streak { multiplier })
    }

    pub(super) fn callout(self, language: Language) -> Callout {
        let say = |phrase| language.say(phrase).to_owned();
        match self {
            Self::Plain(phrase) => Callout::quiet([say(phrase)]),
            Self::Streak { multiplier } => {
                let loudness = loudness_of(multiplier);
                let praise = say(match loudness {
                    Loudness::Quiet | Loudness::Good => Phrase::OnetStreakGood,
                    Loudness::Great => Phrase::OnetStreakGreat,
                    Loudness::Superb => Phrase::OnetStreakSuperb,
                });
                Callout::new(
                    loudness,
                    [praise, language.count(Phrase::OnetPointsTimes, multiplier)],
                )
            }
            Self::Cleared { bonus } => {
                let bonus = (bonus > 0).then(|| language.count(Phrase::OnetTimeBonus, bonus));
                Callout::new(Loudness::Great, [say(Phrase::OnetCleared)].into_iter().chain(bonus))
            }
            Self::Stage(stage, shift) => {
                let title = format!("{} {stage}", say(Phrase::Stage));
                Callout::quiet([title, language.option(shift.name())])
            }
        }
    }
}
