//! What can be wrong with a line of `settings.toml`, and how the player is told.

use grid_core::Size;

use crate::text::{Language, Phrase};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub line: usize,
    /// The key or heading, as it is written.
    pub name: String,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// With what the TOML parser says, which is in English.
    NotToml(String),
    NotUtf8,
    /// The settings below it are read all the same.
    MistypedHeading {
        table: &'static str,
    },
    UnknownHeading {
        near: Option<&'static str>,
    },
    /// With the table and key that were probably meant.
    UnknownSetting {
        near: Option<(&'static str, &'static str)>,
    },
    UnknownName {
        near: Option<&'static str>,
    },
    SetTwice {
        first_line: usize,
    },
    NotText,
    NotTrueOrFalse,
    NotANumber {
        most: u16,
    },
    NotASize {
        least: Size,
        most: Size,
    },
    NotAColour,
    NotSeats,
    NotAName,
}

impl Mistake {
    pub(crate) fn message(&self, language: Language) -> String {
        let say = |phrase| String::from(language.say(phrase));
        let line = ("line", self.line.into());
        let cause = match self.cause {
            Cause::NotUtf8 => return language.fill(Phrase::BadSettingsEncoding, &[line]),
            Cause::MistypedHeading { table } => {
                return language.fill(Phrase::BadSettingsHeading, &[line, ("table", table.into())]);
            }
            Cause::NotToml(ref cause) => cause.clone(),
            Cause::UnknownHeading { near: Some(name) }
            | Cause::UnknownName { near: Some(name) } => {
                language.fill(Phrase::DidYouMean, &[("name", name.into())])
            }
            Cause::UnknownSetting { near: Some((table, key)) } => language
                .fill(Phrase::DidYouMeanSetting, &[("name", key.into()), ("table", table.into())]),
            Cause::UnknownHeading { near: None } => say(Phrase::NoSuchHeading),
            Cause::UnknownSetting { near: None } => say(Phrase::NoSuchSetting),
            Cause::UnknownName { near: None } => say(Phrase::NoSuchName),
            Cause::SetTwice { first_line } => {
                language.fill(Phrase::SetTwice, &[("line", first_line.into())])
            }
            Cause::NotText => say(Phrase::UseText),
            Cause::NotTrueOrFalse => say(Phrase::UseTrueOrFalse),
            Cause::NotANumber { most } => {
                language.fill(Phrase::UseNumber, &[("least", 0.into()), ("most", most.into())])
            }
            Cause::NotASize { least, most } => language.fill(
                Phrase::UseSize,
                &[("least", least.to_string().into()), ("most", most.to_string().into())],
            ),
            Cause::NotAColour => say(Phrase::UseColour),
            Cause::NotSeats => say(Phrase::UseSeats),
            Cause::NotAName => say(Phrase::UsePlayerName),
        };
        let arguments = [line, ("name", self.name.as_str().into()), ("cause", cause.into())];
        language.fill(Phrase::BadSetting, &arguments)
    }
}
