use jiff::tz::TimeZone;

use super::storage::Storage;
use crate::{input::Surface, settings::Settings, text::Language};

/// How things are to be shown: by the settings, the command line and the system.
#[derive(Debug)]
pub(super) struct Preferences {
    pub settings: Settings,
    /// It overrides the setting, until the player changes that.
    pub asked_language: Option<Language>,
    pub system_language: Language,
    pub time_zone: TimeZone,
    pub surface: Surface,
    pub page_url: Option<String>,
}

impl Preferences {
    pub(super) fn language(&self) -> Language {
        self.asked_language.or(self.settings.language).unwrap_or(self.system_language)
    }

    /// Changes settings and saves them. Returns whether any is different now.
    pub(super) fn change(
        &mut self,
        storage: &mut Storage,
        change: impl FnOnce(&mut Settings),
    ) -> bool {
        let old = self.settings.clone();
        change(&mut self.settings);
        if old.language != self.settings.language {
            self.asked_language = None;
        }
        let is_changed = old != self.settings;
        if is_changed {
            storage.save_settings(old, self.settings.clone());
        }
        is_changed
    }
}
