//! The words that flash up during a move.

use std::time::Duration;

use match3::Event;

use super::pairing::Pairing;
use crate::{
    game_kit::{CALLOUT, Callout, Loudness},
    text::{Language, Phrase},
};

/// From this wave on, a cascade is cheered.
const CHEERED_WAVE: u16 = 3;

#[derive(Clone, Copy, Debug)]
pub(super) enum Cheer {
    /// With the number of the wave.
    Cascade(u16),
    Combo(Pairing),
    Reshuffle,
    Finale,
}

impl Cheer {
    pub(super) fn of(event: Event) -> Option<Self> {
        match event {
            Event::WaveStarted { number, .. } if number >= CHEERED_WAVE => {
                Some(Self::Cascade(number))
            }
            Event::ReshuffleStarted => Some(Self::Reshuffle),
            Event::FinaleStarted { .. } => Some(Self::Finale),
            _ => None,
        }
    }

    pub(super) fn life(self) -> Duration {
        match self {
            Self::Cascade(_) | Self::Reshuffle => CALLOUT,
            Self::Combo(_) => CALLOUT * 3 / 2,
            Self::Finale => CALLOUT * 2,
        }
    }

    pub(super) fn callout(self, language: Language) -> Callout {
        let say = |phrase| String::from(language.say(phrase));
        match self {
            Self::Cascade(wave) => {
                let (loudness, praise) = match wave - CHEERED_WAVE {
                    0..2 => (Loudness::Good, Phrase::SushiGoodCascade),
                    2..4 => (Loudness::Great, Phrase::SushiGreatCascade),
                    4.. => (Loudness::Superb, Phrase::SushiSuperbCascade),
                };
                Callout::new(loudness, [say(praise), language.count(Phrase::CascadeOf, wave)])
            }
            Self::Combo(pairing) => Callout::new(pairing.loudness(), [say(pairing.name())]),
            Self::Reshuffle => Callout::quiet([say(Phrase::Reshuffled)]),
            Self::Finale => {
                Callout::new(Loudness::Great, [Phrase::Finale, Phrase::SkipFinale].map(say))
            }
        }
    }
}
