use litemap::LiteMap;

use super::{line_up::LineUp, window_size::WindowSize};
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
    pub line_up: LineUp,
    /// The address at which rooms are made. It is empty until the player has given one.
    pub server: String,
    /// The games' own settings that are not at their defaults, by table and key.
    pub(super) of_games: LiteMap<(&'static str, &'static str), toml::Value>,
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
            line_up: LineUp::default(),
            server: String::new(),
            of_games: LiteMap::new(),
        }
    }
}

impl Settings {
    /// One of eight colours that are easy to tell apart, going round.
    pub fn hue(&self, index: usize) -> Rgb {
        palette::hue(index, self.colour_blind)
    }
}
