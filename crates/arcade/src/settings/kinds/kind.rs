//! What every kind does, and the steps that several share.

use grid_core::Named;
use toml::Value;

use crate::{input::Step, settings::mistake::Cause, text::Language};

/// Stands for the system's language, and for the palette's colour.
pub(super) const AUTO: &str = "auto";

pub trait Kind: Send + Sync + 'static {
    type Value: PartialEq + Send + Sync;

    fn read(&self, written: &Value) -> Result<Self::Value, Cause>;
    fn write(&self, value: &Self::Value) -> Value;

    /// What may be written, for a new file.
    fn comment(&self) -> Option<String> {
        None
    }

    /// The value after a press of left or right in a menu.
    fn step(&self, value: Self::Value, _step: Step) -> Self::Value {
        value
    }

    fn show(&self, value: &Self::Value, _language: Language) -> Shown {
        Shown::Text(self.write(value).to_string())
    }
}

/// A value as a menu shows it.
#[derive(Clone, Debug, PartialEq)]
pub enum Shown {
    Text(String),
    /// With how full the slider is, from 0 to 1.
    Slider(String, f32),
    /// With a sample that the game paints.
    Colour(String),
}

pub(super) fn text(written: &Value) -> Result<&str, Cause> {
    written.as_str().ok_or(Cause::NotText)
}

pub(super) fn unless_auto(written: &Value) -> Result<Option<&str>, Cause> {
    text(written).map(|text| Some(text).filter(|text| !text.trim().eq_ignore_ascii_case(AUTO)))
}

pub(super) fn name<T: Named>(text: &str) -> Result<T, Cause> {
    T::from_name(text).map_err(|unknown| Cause::UnknownName { near: unknown.suggestion() })
}

pub(super) fn cycle_or_none<T: Copy + PartialEq>(
    choices: &[T],
    current: Option<T>,
    step: Step,
) -> Option<T> {
    let ring: Vec<_> = [None].into_iter().chain(choices.iter().copied().map(Some)).collect();
    step.cycle(&ring, current)
}
