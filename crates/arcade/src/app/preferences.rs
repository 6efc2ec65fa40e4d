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
    /// Whether motion is reduced only because the system asks for it, which is not stored.
    pub is_stilled_by_system: bool,
    pub time_zone: TimeZone,
    pub surface: Surface,
    pub page_url: Option<String>,
}

impl Preferences {
    pub(super) fn language(&self) -> Language {
        self.asked_language.or(self.settings.language).unwrap_or(self.system_language)
    }

    /// Where rooms are made. A page can reach only its own server.
    pub(super) fn server(&self) -> Option<&str> {
        let chosen = Some(&*self.settings.server).filter(|it| !it.is_empty());
        chosen.filter(|_| self.surface != Surface::Page).or(self.page_url.as_deref())
    }

    pub(super) fn follow_wish_for_less_motion(&mut self, is_wished: bool) {
        let is_chosen = self.settings.reduced_motion && !self.is_stilled_by_system;
        self.is_stilled_by_system = is_wished && !is_chosen;
        self.settings.reduced_motion = is_wished || is_chosen;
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
        self.is_stilled_by_system &= self.settings.reduced_motion;
        let is_changed = old != self.settings;
        if is_changed {
            storage.save_settings(old, self.settings.clone());
        }
        is_changed
    }
}
