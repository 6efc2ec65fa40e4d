//! The three views of the garden, and their colours.

use arcade::palette::Rgb;

use crate::canvas::Theme;

pub const THEME: Theme = Theme {
    text: Rgb::hex(0xf6fbea),
    muted: Rgb::hex(0xbfdcbb),
    accent: Rgb::hex(0xb4ec6a),
    on_accent: Rgb::hex(0x0f2a18),
    gold: Rgb::hex(0xffdb6e),
    danger: Rgb::hex(0xffb3a6),
    panel: Rgb::hex(0x123322),
    raised: Rgb::hex(0x1c4830),
    lit: Rgb::hex(0x24573a),
    well: Rgb::hex(0x0a2116),
    edge: Rgb::hex(0x4c8a55),
};

/// Of shadows, outlines and pupils.
pub const DARK: Rgb = Rgb::hex(0x0c1626);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum View {
    BackGarden,
    Orchard,
    MoonlitMaze,
}

pub struct Colours {
    /// The mown stripes round the board.
    pub ground: [Rgb; 2],
    /// The chequers of the board.
    pub lawn: [Rgb; 2],
    /// Of a hedge: in shade, plain and lit.
    pub leaves: [Rgb; 3],
    /// The light that falls on stones and other things that every view has.
    pub light: Rgb,
}

impl View {
    /// In the order of the chapters.
    pub const ALL: [Self; 3] = [Self::BackGarden, Self::Orchard, Self::MoonlitMaze];

    pub fn of(variant: usize) -> Self {
        Self::ALL[variant % Self::ALL.len()]
    }

    pub fn colours(self) -> Colours {
        let (ground, lawn, leaves, light) = match self {
            Self::BackGarden => (
                [0x2b6e3f, 0x28683c],
                [0xb0e064, 0xa2d657],
                [0x27803a, 0x3c9c44, 0x66c058],
                0xffffff,
            ),
            Self::Orchard => (
                [0x7a5632, 0x73502e],
                [0xd8e47c, 0xcbd96d],
                [0x566f1e, 0x74902a, 0xa4b840],
                0xfff0d2,
            ),
            Self::MoonlitMaze => (
                [0x111f3a, 0x101d37],
                [0x24505c, 0x1f4652],
                [0x2c7a68, 0x3f967c, 0x6cc09c],
                0xb4c8f0,
            ),
        };
        Colours {
            ground: ground.map(Rgb::hex),
            lawn: lawn.map(Rgb::hex),
            leaves: leaves.map(Rgb::hex),
            light: Rgb::hex(light),
        }
    }
}

#[test]
fn text_is_readable_in_the_garden() {
    THEME.assert_readable();
}
