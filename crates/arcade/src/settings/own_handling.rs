//! A seat's own handling, which lies over the general settings.

use grid_core::UnknownName;

use super::{
    line_up::{LineUp, SeatChoice},
    mistake::Cause,
    setting::Setting,
    values::Settings,
};
use crate::input::Step;

impl Setting {
    /// The ghost piece is drawn for the whole screen or not at all.
    pub(crate) fn can_differ_by_seat(&self) -> bool {
        self.table == "handling" && self.key != "ghost"
    }
}

impl LineUp {
    /// If a seat's handling has a mistake, the default seats stand.
    pub(super) fn check_handling(&mut self, known: &[Setting]) -> Result<(), Cause> {
        let settings = known.iter().filter(|setting| setting.can_differ_by_seat());
        let mut written = self.seats.iter().flat_map(|seat| &seat.handling);
        let checked = written.try_for_each(|(key, value)| {
            match settings.clone().find(|setting| setting.key == key) {
                Some(setting) => setting.read(&mut Settings::default(), value),
                None => {
                    let keys = settings.clone().map(Setting::key);
                    Err(Cause::UnknownName {
                        near: UnknownName::new("key", key, keys).suggestion(),
                    })
                }
            }
        });
        checked.inspect_err(|_| self.seats = Self::default().seats)
    }
}

impl SeatChoice {
    /// The `general` settings with this seat's own values, which were checked when they were read.
    pub(crate) fn settings(&self, general: &Settings, known: &[Setting]) -> Settings {
        let mut own = general.clone();
        for setting in known.iter().filter(|setting| setting.can_differ_by_seat()) {
            if let Some(value) = self.handling.get(setting.key) {
                let _ = setting.read(&mut own, value);
            }
        }
        own
    }

    pub(crate) fn adjust(&mut self, setting: &Setting, general: &Settings, step: Step) {
        let mut own = self.settings(general, std::slice::from_ref(setting));
        setting.step(&mut own, step);
        match setting.write(&own) {
            value if value == setting.write(general) => self.handling.remove(setting.key),
            value => self.handling.insert(setting.key.into(), value),
        };
    }
}
