//! How each setting is written in the file, and read from it.

use std::ops::RangeInclusive;

use grid_core::{Millis, Named, Size};
use tetris::{Handling, SoftDrop};
use toml_edit::{Array, Value};

use super::{Setting, Settings, WindowSize};
use crate::{sound::Volume, text::Language};

/// Stands for the system's language, and for the palette's colour.
const AUTO: &str = "auto";

impl Setting {
    /// The table and the key.
    pub(super) fn place(self) -> (&'static str, &'static str) {
        match self {
            Self::Language => ("general", "language"),
            Self::IdleHints => ("general", "idle-hints"),
            Self::Music => ("sound", "music"),
            Self::Effects => ("sound", "effects"),
            Self::FullScreen => ("display", "full-screen"),
            Self::Window => ("display", "window"),
            Self::ColourBlind => ("display", "colour-blind"),
            Self::ReducedMotion => ("display", "reduced-motion"),
            Self::RepeatDelay => ("handling", "repeat-delay-ms"),
            Self::RepeatRate => ("handling", "repeat-rate-ms"),
            Self::SoftDrop => ("handling", "soft-drop"),
            Self::InitialTurn => ("handling", "initial-turn"),
            Self::InitialHold => ("handling", "initial-hold"),
            Self::HardDropGuard => ("handling", "hard-drop-guard-ms"),
            Self::Colour(piece) => ("piece-colours", piece.name()),
            Self::Keys(control) => ("keys", control.name()),
            Self::Buttons(control) => ("buttons", control.name()),
        }
    }

    /// A comment for a new file, where the key does not explain itself.
    pub(super) fn comment(self) -> Option<&'static str> {
        Some(match self {
            Self::Language => "\"auto\", \"en\" or \"vi\"",
            Self::IdleHints => "Sushi Match shows a swap after a few idle seconds",
            Self::Music | Self::Effects => "0 to 100",
            Self::RepeatDelay => "DAS",
            Self::RepeatRate => "ARR; 0 is instant",
            Self::SoftDrop => "times as fast as gravity; 0 is instant",
            Self::InitialTurn | Self::InitialHold => "a held key acts on the next piece",
            Self::HardDropGuard => "after a piece locks by itself; 0 is off",
            Self::Colour(_) => "\"auto\" or \"#rrggbb\"",
            _ => return None,
        })
    }

    pub(super) fn get(self, settings: &Settings) -> Value {
        let handling = settings.handling;
        let number = |number: u16| Value::from(i64::from(number));
        match self {
            Self::Language => settings.language.map_or(AUTO, Language::name).into(),
            Self::IdleHints => settings.idle_hints.into(),
            Self::Music => number(settings.music.percent().into()),
            Self::Effects => number(settings.effects.percent().into()),
            Self::FullScreen => settings.full_screen.into(),
            Self::Window => settings.window.0.to_string().into(),
            Self::ColourBlind => settings.colour_blind.into(),
            Self::ReducedMotion => settings.reduced_motion.into(),
            Self::RepeatDelay => number(handling.repeat_delay().0),
            Self::RepeatRate => number(handling.repeat_rate().0),
            Self::SoftDrop => number(handling.soft_drop().into()),
            Self::InitialTurn => handling.initial_turn().into(),
            Self::InitialHold => handling.initial_hold().into(),
            Self::HardDropGuard => number(handling.hard_drop_guard().0),
            Self::Colour(piece) => {
                settings.piece_colours.get(&piece).map_or(AUTO.into(), |c| c.to_string().into())
            }
            Self::Keys(control) => list(settings.bindings.keys(control)),
            Self::Buttons(control) => list(settings.bindings.buttons(control)),
        }
    }

    /// On an error, which says what would do, the settings are unchanged.
    pub(super) fn set(self, settings: &mut Settings, value: &Value) -> Result<(), String> {
        let handling = settings.handling;
        match self {
            Self::Language => {
                settings.language = unless_auto(value)?.map(name).transpose()?;
            }
            Self::IdleHints => settings.idle_hints = switch(value)?,
            Self::Music => settings.music = volume(value)?,
            Self::Effects => settings.effects = volume(value)?,
            Self::FullScreen => settings.full_screen = switch(value)?,
            Self::Window => {
                let size = text(value)?.parse::<Size>().ok();
                let size = size.and_then(|size| size.within(WindowSize::MIN, WindowSize::MAX).ok());
                settings.window =
                    WindowSize(size.ok_or("use a size from \"800x600\" to \"7680x4320\"")?);
            }
            Self::ColourBlind => settings.colour_blind = switch(value)?,
            Self::ReducedMotion => settings.reduced_motion = switch(value)?,
            Self::RepeatDelay => {
                settings.handling =
                    handling.with_repeat_delay(millis(value, Handling::REPEAT_DELAYS)?);
            }
            Self::RepeatRate => {
                settings.handling =
                    handling.with_repeat_rate(millis(value, Handling::REPEAT_RATES)?);
            }
            Self::SoftDrop => {
                let factor = number(value, 0..=*Handling::SOFT_DROP_FACTORS.end())?;
                settings.handling = handling.with_soft_drop(SoftDrop::from(factor));
            }
            Self::InitialTurn => settings.handling = handling.with_initial_turn(switch(value)?),
            Self::InitialHold => settings.handling = handling.with_initial_hold(switch(value)?),
            Self::HardDropGuard => {
                settings.handling =
                    handling.with_hard_drop_guard(millis(value, Handling::HARD_DROP_GUARDS)?);
            }
            Self::Colour(piece) => {
                match unless_auto(value)? {
                    Some(code) => {
                        let colour = code.parse().map_err(|()| "use \"auto\" or \"#rrggbb\"")?;
                        settings.piece_colours.insert(piece, colour)
                    }
                    None => settings.piece_colours.remove(&piece),
                };
            }
            Self::Keys(control) => settings.bindings.set_keys(control, names(value)?),
            Self::Buttons(control) => settings.bindings.set_buttons(control, names(value)?),
        }
        Ok(())
    }
}

fn list<T: Named>(choices: &[T]) -> Value {
    choices.iter().map(|choice| choice.name()).collect::<Array>().into()
}

fn text(value: &Value) -> Result<&str, String> {
    value.as_str().ok_or_else(|| "use text in quotes".into())
}

fn unless_auto(value: &Value) -> Result<Option<&str>, String> {
    text(value).map(|text| Some(text).filter(|text| !text.trim().eq_ignore_ascii_case(AUTO)))
}

fn name<T: Named>(text: &str) -> Result<T, String> {
    // The list of every key would not fit in a notice.
    T::from_name(text).map_err(|unknown| match unknown.suggestion() {
        Some(near) => format!("did you mean \"{near}\"?"),
        None => format!("there is no such {}", T::WHAT),
    })
}

/// A list, or one name alone.
fn names<T: Named>(value: &Value) -> Result<Vec<T>, String> {
    match value.as_array() {
        Some(array) => array.iter().map(|item| name(text(item)?)).collect(),
        None => Ok(vec![name(text(value)?)?]),
    }
}

fn switch(value: &Value) -> Result<bool, String> {
    value.as_bool().ok_or_else(|| "use true or false".into())
}

fn number(value: &Value, range: RangeInclusive<u16>) -> Result<u16, String> {
    (value.as_integer().and_then(|number| u16::try_from(number).ok()))
        .filter(|number| range.contains(number))
        .ok_or_else(|| format!("use a whole number from {} to {}", range.start(), range.end()))
}

fn millis(value: &Value, range: RangeInclusive<Millis>) -> Result<Millis, String> {
    number(value, range.start().0..=range.end().0).map(Millis)
}

fn volume(value: &Value) -> Result<Volume, String> {
    number(value, 0..=Volume::MAX.into()).map(|percent| Volume::new(percent as u8))
}
