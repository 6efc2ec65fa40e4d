//! How each setting is shown in a menu, and changed there.

use std::ops::RangeInclusive;

use grid_core::{Millis, Named};
use tetris::{Handling, SoftDrop};

use super::{Setting, Settings};
use crate::{
    input::Step,
    page::Look,
    palette::SWATCHES,
    sound::Volume,
    text::{Language, Phrase},
};

const SOFT_DROP_FACTORS: [u16; 8] = [1, 2, 5, 10, 20, 30, 40, 0];

pub(crate) struct Shown {
    pub label: String,
    pub value: String,
    pub look: Look,
}

impl Setting {
    pub(crate) fn show(self, settings: &Settings, language: Language) -> Shown {
        let handling = settings.handling;
        let word = |phrase| String::from(language.say(phrase));
        let dial = |label, value| Shown { label: word(label), value, look: Look::Dial };
        let switch = |label, on| dial(label, word(if on { Phrase::On } else { Phrase::Off }));
        let time = |label, Millis(ms), zero| {
            dial(label, if ms == 0 { word(zero) } else { format!("{ms} ms") })
        };
        let volume = |label, volume: Volume| Shown {
            look: Look::Slider(f32::from(volume.percent()) / f32::from(Volume::MAX)),
            ..dial(label, format!("{}%", volume.percent()))
        };
        match self {
            Self::Language => dial(
                Phrase::Language,
                settings
                    .language
                    .map_or(word(Phrase::Automatic), |chosen| chosen.own_name().into()),
            ),
            Self::Music => volume(Phrase::Music, settings.music),
            Self::Effects => volume(Phrase::Effects, settings.effects),
            Self::FullScreen | Self::Window => switch(Phrase::FullScreen, settings.full_screen),
            Self::ColourBlind => switch(Phrase::ColourBlind, settings.colour_blind),
            Self::ReducedMotion => switch(Phrase::ReducedMotion, settings.reduced_motion),
            Self::IdleHints => switch(Phrase::IdleHints, settings.idle_hints),
            Self::RepeatDelay => {
                time(Phrase::RepeatDelay, handling.repeat_delay(), Phrase::Instant)
            }
            Self::RepeatRate => time(Phrase::RepeatRate, handling.repeat_rate(), Phrase::Instant),
            Self::SoftDrop => match handling.soft_drop() {
                SoftDrop::Times(factor) => dial(Phrase::SoftDropSpeed, format!("{factor}×")),
                _ => dial(Phrase::SoftDropSpeed, word(Phrase::Instant)),
            },
            Self::InitialTurn => switch(Phrase::InitialTurn, handling.initial_turn()),
            Self::InitialHold => switch(Phrase::InitialHold, handling.initial_hold()),
            Self::HardDropGuard => {
                time(Phrase::HardDropGuard, handling.hard_drop_guard(), Phrase::Off)
            }
            Self::Colour(piece) => Shown {
                label: language.fill(Phrase::PieceNamed, &[&piece]),
                value: (settings.piece_colours.get(&piece))
                    .map_or(word(Phrase::Automatic), ToString::to_string),
                look: Look::Swatch(piece),
            },
            Self::Keys(control) | Self::Buttons(control) => dial(control.label(), String::new()),
        }
    }

    pub(crate) fn adjust(self, settings: &mut Settings, step: Step) {
        let handling = settings.handling;
        let volume = |volume: Volume| {
            Volume::new(nudge(
                volume.percent().into(),
                Volume::NOTCH.into(),
                0..=Volume::MAX.into(),
                step,
            ) as u8)
        };
        let time = |Millis(ms), stride, range: RangeInclusive<Millis>| {
            Millis(nudge(ms, stride, range.start().0..=range.end().0, step))
        };
        match self {
            Self::Language => {
                settings.language = cycle_or_none(Language::ALL, settings.language, step);
            }
            Self::Music => settings.music = volume(settings.music),
            Self::Effects => settings.effects = volume(settings.effects),
            Self::FullScreen => settings.full_screen ^= true,
            Self::ColourBlind => settings.colour_blind ^= true,
            Self::ReducedMotion => settings.reduced_motion ^= true,
            Self::IdleHints => settings.idle_hints ^= true,
            Self::RepeatDelay => {
                let delay = time(handling.repeat_delay(), 5, Handling::REPEAT_DELAYS);
                settings.handling = handling.with_repeat_delay(delay);
            }
            Self::RepeatRate => {
                let rate = time(handling.repeat_rate(), 2, Handling::REPEAT_RATES);
                settings.handling = handling.with_repeat_rate(rate);
            }
            Self::SoftDrop => {
                let factor = step.cycle(&SOFT_DROP_FACTORS, handling.soft_drop().into());
                settings.handling = handling.with_soft_drop(factor.into());
            }
            Self::InitialTurn => {
                settings.handling = handling.with_initial_turn(!handling.initial_turn());
            }
            Self::InitialHold => {
                settings.handling = handling.with_initial_hold(!handling.initial_hold());
            }
            Self::HardDropGuard => {
                let guard = time(handling.hard_drop_guard(), 25, Handling::HARD_DROP_GUARDS);
                settings.handling = handling.with_hard_drop_guard(guard);
            }
            Self::Colour(piece) => {
                let next = cycle_or_none(&SWATCHES, settings.piece_colours.remove(&piece), step);
                settings.piece_colours.extend(next.map(|colour| (piece, colour)));
            }
            // These are set by dragging the window, and by pressing the key itself.
            Self::Window | Self::Keys(_) | Self::Buttons(_) => {}
        }
    }
}

/// The next multiple of `stride` in that direction, within the range.
fn nudge(value: u16, stride: u16, range: RangeInclusive<u16>, step: Step) -> u16 {
    let strides = match step {
        Step::Back => value.div_ceil(stride).saturating_sub(1),
        Step::Forward => value / stride + 1,
    };
    (strides * stride).clamp(*range.start(), *range.end())
}

fn cycle_or_none<T: Copy + PartialEq>(choices: &[T], current: Option<T>, step: Step) -> Option<T> {
    let ring: Vec<_> = [None].into_iter().chain(choices.iter().copied().map(Some)).collect();
    step.cycle(&ring, current)
}
