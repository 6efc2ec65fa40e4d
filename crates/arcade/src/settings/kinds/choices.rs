//! Choices among a few values that have names.

use std::marker::PhantomData;

use grid_core::Named;
use toml::Value;

use super::kind::{AUTO, Kind, Shown, cycle_or_none, name, text, unless_auto};
use crate::{
    input::Step,
    settings::mistake::Cause,
    text::{Language, Phrase},
};

#[derive(Clone, Copy, Debug)]
pub struct Switch;

impl Kind for Switch {
    type Value = bool;

    fn read(&self, written: &Value) -> Result<bool, Cause> {
        written.as_bool().ok_or(Cause::NotTrueOrFalse)
    }

    fn write(&self, &on: &bool) -> Value {
        on.into()
    }

    fn step(&self, on: bool, _: Step) -> bool {
        !on
    }

    fn show(&self, &on: &bool, language: Language) -> Shown {
        Shown::Text(language.say(if on { Phrase::On } else { Phrase::Off }).into())
    }
}

/// A language, or `None` for the system's.
#[derive(Clone, Copy, Debug)]
pub struct LanguageChoice;

impl Kind for LanguageChoice {
    type Value = Option<Language>;

    fn read(&self, written: &Value) -> Result<Option<Language>, Cause> {
        unless_auto(written)?.map(name).transpose()
    }

    fn write(&self, language: &Option<Language>) -> Value {
        language.map_or(AUTO, Language::name).into()
    }

    fn comment(&self) -> Option<String> {
        let codes: Vec<_> = Language::ALL.iter().map(|code| format!("\"{code}\"")).collect();
        Some(format!("{} or \"{AUTO}\"", codes.join(", ")))
    }

    fn step(&self, chosen: Option<Language>, step: Step) -> Option<Language> {
        cycle_or_none(Language::ALL, chosen, step)
    }

    fn show(&self, chosen: &Option<Language>, language: Language) -> Shown {
        let own_name = chosen.map(|chosen| chosen.say(Phrase::LanguageOwnName));
        Shown::Text(own_name.unwrap_or(language.say(Phrase::Automatic)).into())
    }
}

/// One of an enum's values. The menu shows the message `option-NAME`.
#[derive(Clone, Copy, Debug)]
pub struct OneOf<T>(pub PhantomData<T>);

impl<T: Named + PartialEq + Send + Sync> Kind for OneOf<T> {
    type Value = T;

    fn read(&self, written: &Value) -> Result<T, Cause> {
        name(text(written)?)
    }

    fn write(&self, choice: &T) -> Value {
        choice.name().into()
    }

    fn comment(&self) -> Option<String> {
        Some(
            T::ALL
                .iter()
                .map(|choice| format!("\"{}\"", choice.name()))
                .collect::<Vec<_>>()
                .join(", "),
        )
    }

    fn step(&self, choice: T, step: Step) -> T {
        step.cycle(T::ALL, choice)
    }

    fn show(&self, choice: &T, language: Language) -> Shown {
        Shown::Text(language.option(choice.name()))
    }
}

/// A list of names, or one name alone.
#[derive(Debug)]
pub struct Names<T>(PhantomData<T>);

impl<T> Names<T> {
    pub(in crate::settings) fn new() -> Self {
        Self(PhantomData)
    }
}

impl<T: Named + PartialEq + Send + Sync> Kind for Names<T> {
    type Value = Vec<T>;

    fn read(&self, written: &Value) -> Result<Vec<T>, Cause> {
        let items = written.as_array().map_or(std::slice::from_ref(written), Vec::as_slice);
        items.iter().map(|item| name(text(item)?)).collect()
    }

    fn write(&self, choices: &Vec<T>) -> Value {
        choices.iter().map(|choice| choice.name()).collect::<Vec<_>>().into()
    }
}
