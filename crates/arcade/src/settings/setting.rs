//! One setting, whatever the type of its value.

use std::fmt;

use toml::Value;

use super::{
    kinds::{Kind, Shown},
    mistake::Cause,
    values::Settings,
};
use crate::{
    input::{Step, Surface},
    text::{Language, Phrase},
};

/// A page of settings that a game adds below the general ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SettingsPage {
    pub title: Phrase,
    pub note: Option<Phrase>,
}

/// A value of a setting that takes some of the campaign's stars.
#[derive(Debug)]
pub(crate) struct Reward {
    pub title: Phrase,
    pub stars: u32,
    /// The same setting, with this value and all cheaper ones on offer.
    pub opens: Setting,
}

/// One line of `settings.toml`, and one item of a menu if it has a label.
pub struct Setting {
    pub(super) table: &'static str,
    pub(super) key: &'static str,
    /// For a new file, where the key does not explain itself.
    pub(super) comment: Option<String>,
    label: Option<Phrase>,
    page: Option<SettingsPage>,
    /// Where the menu offers it.
    surfaces: &'static [Surface],
    /// From the cheapest.
    pub(crate) rewards: Vec<Reward>,
    value: Box<dyn AnyValue>,
}

impl Setting {
    pub(super) fn new<K: Kind>(
        table: &'static str,
        key: &'static str,
        kind: K,
        get: impl Fn(&Settings) -> K::Value + Send + Sync + 'static,
        set: impl Fn(&mut Settings, K::Value) + Send + Sync + 'static,
    ) -> Self {
        let comment = kind.comment();
        let value = Box::new(Accessor { kind, get, set });
        Self {
            table,
            key,
            comment,
            label: None,
            page: None,
            surfaces: &[Surface::Window, Surface::Page, Surface::Terminal],
            rewards: Vec::new(),
            value,
        }
    }

    /// Puts it in the menu. The phrase may have the gap `$key`.
    pub(crate) fn label(self, label: Phrase) -> Self {
        Self { label: Some(label), ..self }
    }

    pub(crate) fn comment(self, comment: &str) -> Self {
        Self { comment: Some(comment.into()), ..self }
    }

    pub(crate) fn on_page(self, page: SettingsPage) -> Self {
        Self { page: Some(page), ..self }
    }

    pub(crate) fn only_on(self, surfaces: &'static [Surface]) -> Self {
        Self { surfaces, ..self }
    }

    pub(crate) fn key(&self) -> &'static str {
        self.key
    }

    /// `None` is the first page of settings.
    pub(crate) fn page(&self) -> Option<SettingsPage> {
        self.page
    }

    /// What the menu calls it, if it is offered on that surface.
    pub(crate) fn title(&self, surface: Surface, language: Language) -> Option<String> {
        let label = self.label.filter(|_| self.surfaces.contains(&surface))?;
        Some(language.fill(label, &[("key", self.key.into())]))
    }

    pub(crate) fn show(&self, settings: &Settings, language: Language) -> Shown {
        self.value.show(settings, language)
    }

    pub(crate) fn step(&self, settings: &mut Settings, step: Step) {
        self.value.step(settings, step);
    }

    pub(super) fn write(&self, settings: &Settings) -> Value {
        self.value.write(settings)
    }

    /// On an error, the settings are unchanged.
    pub(super) fn read(&self, settings: &mut Settings, value: &Value) -> Result<(), Cause> {
        self.value.read(settings, value)
    }
}

impl fmt::Debug for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.table, self.key)
    }
}

/// An [`Accessor`] with its types hidden.
trait AnyValue: Send + Sync {
    fn write(&self, settings: &Settings) -> Value;
    fn read(&self, settings: &mut Settings, value: &Value) -> Result<(), Cause>;
    fn step(&self, settings: &mut Settings, step: Step);
    fn show(&self, settings: &Settings, language: Language) -> Shown;
}

struct Accessor<K, Get, Set> {
    kind: K,
    get: Get,
    set: Set,
}

impl<K, Get, Set> AnyValue for Accessor<K, Get, Set>
where
    K: Kind,
    Get: Fn(&Settings) -> K::Value + Send + Sync,
    Set: Fn(&mut Settings, K::Value) + Send + Sync,
{
    fn write(&self, settings: &Settings) -> Value {
        self.kind.write(&(self.get)(settings))
    }

    fn read(&self, settings: &mut Settings, value: &Value) -> Result<(), Cause> {
        self.kind.read(value).map(|value| (self.set)(settings, value))
    }

    fn step(&self, settings: &mut Settings, step: Step) {
        let stepped = self.kind.step((self.get)(settings), step);
        (self.set)(settings, stepped);
    }

    fn show(&self, settings: &Settings, language: Language) -> Shown {
        self.kind.show(&(self.get)(settings), language)
    }
}
