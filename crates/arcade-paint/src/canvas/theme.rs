//! The colours of panels and text, which each place chooses for itself.

use arcade::palette::{self, Rgb};

/// A colour by its job. The canvas looks it up in the [`Theme`] that is in force.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Text,
    /// Text that matters less.
    Muted,
    /// Titles, the figure that dominates, and the likeliest button.
    Accent,
    /// Text on the accent.
    OnAccent,
    /// Text that praises.
    Gold,
    Danger,
    Panel,
    /// A button on a panel.
    Raised,
    /// A button that is pointed at.
    Lit,
    /// A hollow in a panel, such as the track of a bar.
    Well,
    /// Borders and dividers.
    Edge,
}

/// Each ink of text must have a contrast of 4.5 to 1 on each surface, from `panel` to `well`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    pub text: Rgb,
    pub muted: Rgb,
    pub accent: Rgb,
    pub on_accent: Rgb,
    pub gold: Rgb,
    pub danger: Rgb,
    pub panel: Rgb,
    pub raised: Rgb,
    pub lit: Rgb,
    pub well: Rgb,
    pub edge: Rgb,
}

impl Theme {
    /// For pages that belong to no game.
    pub const ARCADE: Self = Self {
        text: palette::TEXT,
        muted: Rgb::hex(0xb9c1d8),
        accent: Rgb::hex(0xbdb3ff),
        on_accent: palette::WELL,
        gold: palette::GOLD,
        danger: Rgb::hex(0xff9c9c),
        panel: palette::PANEL,
        raised: palette::RAISED,
        lit: Rgb::hex(0x3b4462),
        well: palette::WELL,
        edge: palette::WALL,
    };

    pub fn rgb(&self, ink: Ink) -> Rgb {
        match ink {
            Ink::Text => self.text,
            Ink::Muted => self.muted,
            Ink::Accent => self.accent,
            Ink::OnAccent => self.on_accent,
            Ink::Gold => self.gold,
            Ink::Danger => self.danger,
            Ink::Panel => self.panel,
            Ink::Raised => self.raised,
            Ink::Lit => self.lit,
            Ink::Well => self.well,
            Ink::Edge => self.edge,
        }
    }
}
