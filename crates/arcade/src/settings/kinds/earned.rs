//! A choice among prizes, which a campaign's stars open one by one.

use std::marker::PhantomData;

use grid_core::Named;
use toml::Value;

use super::{
    choices::OneOf,
    kind::{Kind, Shown},
};
use crate::{
    input::Step,
    settings::mistake::Cause,
    text::{Language, Phrase},
};

/// A value that has to be earned. They are listed from the cheapest, and the first is free.
pub trait Prize: Named + PartialEq + Send + Sync {
    fn title(self) -> Phrase;

    /// How many stars of the game's campaign it takes.
    fn stars(self) -> u32;
}

/// The menu offers the prizes that so many stars have earned. The file takes any, so that lost
/// records cost no setting.
#[derive(Clone, Copy, Debug)]
pub struct Earned<T> {
    stars: u32,
    names: OneOf<T>,
}

impl<T> Earned<T> {
    pub(crate) const fn with_stars(stars: u32) -> Self {
        Self { stars, names: OneOf(PhantomData) }
    }
}

impl<T: Prize> Kind for Earned<T> {
    type Value = T;

    fn read(&self, written: &Value) -> Result<T, Cause> {
        self.names.read(written)
    }

    fn write(&self, prize: &T) -> Value {
        self.names.write(prize)
    }

    fn comment(&self) -> Option<String> {
        self.names.comment()
    }

    fn step(&self, prize: T, step: Step) -> T {
        let earned = T::ALL.partition_point(|prize| prize.stars() <= self.stars);
        step.cycle(&T::ALL[..earned.max(1)], prize)
    }

    fn show(&self, prize: &T, language: Language) -> Shown {
        Shown::Colour(language.say(prize.title()).into())
    }
}
