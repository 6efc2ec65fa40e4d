//! The settings that belong to no game: where each stands in the file, and what the menu calls it.

use std::marker::PhantomData;

use grid_core::Named;

use super::{
    kinds::{Address, LanguageChoice, Names, OneOf, Percent, Seats, Size, Switch},
    setting::Setting,
};
use crate::input::Surface;
use crate::{input::Control, text::Phrase};

const NOT_TERMINAL: &[Surface] = &[Surface::Window, Surface::Page];

/// A setting that is a field of `Settings`.
macro_rules! field {
    ($table:literal, $key:literal, $kind:expr, $field:ident) => {
        Setting::new($table, $key, $kind, |all| all.$field, |all, value| all.$field = value)
    };
}

/// In the order of the menu.
pub(crate) fn general_settings() -> impl Iterator<Item = Setting> {
    let controls = || Control::ALL.iter().copied();
    let keys = controls().map(|control| {
        Setting::new(
            "keys",
            control.name(),
            Names::new(),
            move |all| all.bindings.keys(control).to_vec(),
            move |all, keys| all.bindings.set_keys(control, keys),
        )
    });
    let buttons = controls().map(|control| {
        Setting::new(
            "buttons",
            control.name(),
            Names::new(),
            move |all| all.bindings.buttons(control).to_vec(),
            move |all, buttons| all.bindings.set_buttons(control, buttons),
        )
    });
    let fields = [
        field!("general", "language", LanguageChoice, language).label(Phrase::Language),
        field!("sound", "music", Percent, music).label(Phrase::Music).only_on(NOT_TERMINAL),
        field!("sound", "effects", Percent, effects).label(Phrase::Effects).only_on(NOT_TERMINAL),
        field!("display", "full-screen", Switch, full_screen)
            .label(Phrase::FullScreen)
            .only_on(NOT_TERMINAL),
        field!("display", "colour-blind", Switch, colour_blind).label(Phrase::ColourBlind),
        field!("display", "reduced-motion", Switch, reduced_motion).label(Phrase::ReducedMotion),
        field!("display", "window", Size, window),
        field!("touch", "mirrored-buttons", Switch, mirrored_buttons)
            .label(Phrase::MirroredButtons)
            .only_on(NOT_TERMINAL),
        field!("touch", "vibration", Switch, vibration)
            .label(Phrase::Vibration)
            .only_on(&[Surface::Page]),
    ];
    let line_up = [
        Setting::new(
            "matches",
            "wins",
            OneOf(PhantomData),
            |all| all.line_up.wins,
            |all, wins| all.line_up.wins = wins,
        ),
        Setting::new(
            "matches",
            "seats",
            Seats,
            |all| all.line_up.seats.clone(),
            |all, seats| all.line_up.seats = seats,
        ),
    ];
    let server = Setting::new(
        "online",
        "server",
        Address,
        |all| all.server.clone(),
        |all, it| all.server = it,
    );
    fields.into_iter().chain(keys).chain(buttons).chain(line_up).chain([server])
}
