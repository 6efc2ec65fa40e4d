//! The player's settings.

mod dials;
mod file;
mod values;

use std::collections::BTreeMap;

use grid_core::{Named, Size};
use tetris::{Handling, Piece};

pub(crate) use dials::Shown;
pub use file::Mistake;
pub(crate) use file::SettingsFile;

use crate::{
    input::{Bindings, Control},
    palette::Rgb,
    sound::Volume,
    text::Language,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub music: Volume,
    pub effects: Volume,
    /// `None` follows the system.
    pub language: Option<Language>,
    pub full_screen: bool,
    pub window: WindowSize,
    /// A safe palette, and a pattern on each piece.
    pub colour_blind: bool,
    pub reduced_motion: bool,
    /// Whether Sushi Match shows a swap after a few idle seconds.
    pub idle_hints: bool,
    pub handling: Handling,
    /// A piece that is not here takes its colour from the palette.
    pub piece_colours: BTreeMap<Piece, Rgb>,
    pub bindings: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            music: Volume::new(60),
            effects: Volume::new(80),
            language: None,
            full_screen: false,
            window: WindowSize(Size::new(1120, 700)),
            colour_blind: false,
            reduced_motion: false,
            idle_hints: true,
            handling: Handling::new(),
            piece_colours: BTreeMap::new(),
            bindings: Bindings::default(),
        }
    }
}

/// The size of the window, in logical pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WindowSize(Size);

impl WindowSize {
    pub const MIN: Size = Size::new(800, 600);
    const MAX: Size = Size::new(7680, 4320);

    /// The nearest size that is allowed.
    pub fn nearest(width: u32, height: u32) -> Self {
        let side = |pixels: u32, min: u16, max: u16| pixels.clamp(min.into(), max.into()) as u16;
        Self(Size::new(
            side(width, Self::MIN.width, Self::MAX.width),
            side(height, Self::MIN.height, Self::MAX.height),
        ))
    }

    pub fn get(self) -> Size {
        self.0
    }
}

/// One line of `settings.toml`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    Language,
    Music,
    Effects,
    FullScreen,
    Window,
    ColourBlind,
    ReducedMotion,
    IdleHints,
    RepeatDelay,
    RepeatRate,
    SoftDrop,
    InitialTurn,
    InitialHold,
    HardDropGuard,
    Colour(Piece),
    Keys(Control),
    Buttons(Control),
}

impl Setting {
    pub(crate) const GENERAL: &[Self] = &[
        Self::Language,
        Self::Music,
        Self::Effects,
        Self::FullScreen,
        Self::ColourBlind,
        Self::ReducedMotion,
        Self::IdleHints,
    ];
    pub(crate) const HANDLING: &[Self] = &[
        Self::RepeatDelay,
        Self::RepeatRate,
        Self::SoftDrop,
        Self::InitialTurn,
        Self::InitialHold,
        Self::HardDropGuard,
    ];

    pub(crate) fn needs_window(self) -> bool {
        matches!(self, Self::Music | Self::Effects | Self::FullScreen)
    }

    pub(crate) fn colours() -> impl Iterator<Item = Self> {
        Piece::ALL.iter().copied().map(Self::Colour)
    }

    fn all() -> impl Iterator<Item = Self> {
        let controls = || Control::ALL.iter().copied();
        (Self::GENERAL.iter().copied())
            .chain([Self::Window])
            .chain(Self::HANDLING.iter().copied())
            .chain(Self::colours())
            .chain(controls().map(Self::Keys))
            .chain(controls().map(Self::Buttons))
    }
}
