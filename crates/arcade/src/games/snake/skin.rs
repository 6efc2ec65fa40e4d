//! What the snake wears, and the setting that chooses it.

use grid_core::named_enum;

use crate::{
    palette::Rgb,
    settings::{
        GameSetting, Setting, SettingsPage,
        kinds::{Earned, Prize},
    },
    text::Phrase,
};

named_enum! {
    /// Each has a pattern of its own too. None is green like the lawn, or red like the food.
    pub enum Skin: "skin" {
        Bluebell = "bluebell", Tiger = "tiger", Candy = "candy", Royal = "royal", Frost = "frost",
    }
}

pub const SKIN: GameSetting<Earned<Skin>> =
    GameSetting::new("snake", "skin", Earned::with_stars(0), Skin::Bluebell);

impl Skin {
    pub fn colour(self) -> Rgb {
        Rgb::hex(match self {
            Self::Bluebell => 0x4a7dff,
            Self::Tiger => 0xff9a2e,
            Self::Candy => 0xff7fc4,
            Self::Royal => 0x9257f0,
            Self::Frost => 0xbfeaff,
        })
    }

    pub fn pattern_colour(self) -> Rgb {
        Rgb::hex(match self {
            Self::Bluebell => 0xbcd8ff,
            Self::Tiger => 0x4a2410,
            Self::Candy => 0xfff4fa,
            Self::Royal => 0xffd45e,
            Self::Frost => 0x3f7fe0,
        })
    }
}

impl Prize for Skin {
    fn title(self) -> Phrase {
        match self {
            Self::Bluebell => Phrase::SnakeSkinBluebell,
            Self::Tiger => Phrase::SnakeSkinTiger,
            Self::Candy => Phrase::SnakeSkinCandy,
            Self::Royal => Phrase::SnakeSkinRoyal,
            Self::Frost => Phrase::SnakeSkinFrost,
        }
    }

    fn stars(self) -> u32 {
        match self {
            Self::Bluebell => 0,
            Self::Tiger => 5,
            Self::Candy => 12,
            Self::Royal => 21,
            Self::Frost => 30,
        }
    }
}

pub(super) fn settings() -> Vec<Setting> {
    let page = SettingsPage { title: Phrase::SnakeSkins, note: Some(Phrase::SnakeSkinsNote) };
    vec![SKIN.listed_with_rewards().label(Phrase::SnakeSkin).on_page(page)]
}
