use std::collections::BTreeMap;

use super::window_size::WindowSize;
use crate::{
    input::Bindings,
    palette::{self, Rgb},
    sound::Volume,
    text::Language,
};

/// The value of every setting.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// `None` follows the system.
    pub language: Option<Language>,
    pub music: Volume,
    pub effects: Volume,
    pub full_screen: bool,
    pub window: WindowSize,
    /// A safe palette, and a pattern on each piece.
    pub colour_blind: bool,
    pub reduced_motion: bool,
    pub vibration: bool,
    /// The buttons that move a falling piece are under the right thumb, and those that turn it under the left.
    pub mirrored_buttons: bool,
    pub bindings: Bindings,
    /// The games' own settings that are not at their defaults, by table and key.
    pub(super) of_games: BTreeMap<(&'static str, &'static str), toml::Value>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            music: Volume::new(60),
            effects: Volume::new(80),
            full_screen: false,
            window: WindowSize::nearest(1120, 700),
            colour_blind: false,
            reduced_motion: false,
            vibration: true,
            mirrored_buttons: false,
            bindings: Bindings::default(),
            of_games: BTreeMap::new(),
        }
    }
}

impl Settings {
    /// One of eight colours that are easy to tell apart, going round.
    pub fn hue(&self, index: usize) -> Rgb {
        palette::hue(index, self.colour_blind)
    }
}
