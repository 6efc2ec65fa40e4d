//! Colours with an opacity, and their conversion to linear light.

use std::sync::LazyLock;

use arcade::palette::Rgb;

use super::theme::{Ink, Theme};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Colour {
    hue: Hue,
    opacity: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Hue {
    Fixed(Rgb),
    Themed(Ink),
}

impl From<Rgb> for Colour {
    fn from(rgb: Rgb) -> Self {
        Self { hue: Hue::Fixed(rgb), opacity: 1.0 }
    }
}

impl From<Ink> for Colour {
    fn from(ink: Ink) -> Self {
        Self { hue: Hue::Themed(ink), opacity: 1.0 }
    }
}

/// Makes a colour see-through.
pub trait Faded {
    fn faded(self, opacity: f32) -> Colour;
}

impl<T: Into<Colour>> Faded for T {
    fn faded(self, opacity: f32) -> Colour {
        let colour = self.into();
        Colour { opacity: colour.opacity * opacity.clamp(0.0, 1.0), ..colour }
    }
}

impl Colour {
    fn rgb(self, theme: &Theme) -> Rgb {
        match self.hue {
            Hue::Fixed(rgb) => rgb,
            Hue::Themed(ink) => theme.rgb(ink),
        }
    }

    pub(super) fn is_light(self, theme: &Theme) -> bool {
        let Rgb(red, green, blue) = self.rgb(theme);
        red.max(green).max(blue) > 110
    }

    /// In linear light and premultiplied, as the GPU blends.
    pub(super) fn to_linear(self, theme: &Theme) -> [f32; 4] {
        let Rgb(red, green, blue) = self.rgb(theme);
        // Blended in linear light, a faint light colour looks too strong and a faint dark one too
        // weak. These curves give back the strength that the number suggests.
        let alpha = if self.is_light(theme) {
            self.opacity.powi(2)
        } else {
            1.0 - (1.0 - self.opacity).powi(2)
        };
        [to_linear(red) * alpha, to_linear(green) * alpha, to_linear(blue) * alpha, alpha]
    }
}

/// The ratio that WCAG defines, from 1 to 21.
#[cfg(test)]
pub fn contrast(a: Rgb, b: Rgb) -> f32 {
    let [a, b] = [a, b].map(|Rgb(red, green, blue)| {
        0.2126 * to_linear(red) + 0.7152 * to_linear(green) + 0.0722 * to_linear(blue) + 0.05
    });
    a.max(b) / a.min(b)
}

pub fn to_linear(srgb: u8) -> f32 {
    static TABLE: LazyLock<[f32; 256]> = LazyLock::new(|| {
        std::array::from_fn(|level| match level as f32 / 255.0 {
            dark @ ..=0.04045 => dark / 12.92,
            light => ((light + 0.055) / 1.055).powf(2.4),
        })
    });
    TABLE[usize::from(srgb)]
}

/// A texel of the atlas: premultiplied in linear light, and then stored as sRGB.
#[inline]
pub(super) fn texel(Rgb(red, green, blue): Rgb, alpha: u8) -> [u8; 4] {
    /// Fine enough to be within a level of the formula, which is too slow for every pixel.
    const STEPS: usize = 4096;
    static TO_SRGB: LazyLock<[u8; STEPS + 1]> =
        LazyLock::new(|| std::array::from_fn(|step| to_srgb(step as f32 / STEPS as f32)));
    match alpha {
        0 => [0; 4],
        u8::MAX => [red, green, blue, alpha],
        _ => {
            let (table, steps) = (&*TO_SRGB, f32::from(alpha) / 255.0 * STEPS as f32);
            let faded = |level| table[(to_linear(level) * steps + 0.5) as usize];
            [faded(red), faded(green), faded(blue), alpha]
        }
    }
}

fn to_srgb(linear: f32) -> u8 {
    let level = match linear {
        dark @ ..=0.003_130_8 => dark * 12.92,
        light => 1.055 * light.powf(1.0 / 2.4) - 0.055,
    };
    (level * 255.0).round() as u8
}

#[test]
fn a_texel_is_within_a_level_of_the_formula() {
    for (level, alpha) in (0..=255).flat_map(|level| (0..=255).map(move |alpha| (level, alpha))) {
        let exact = to_srgb(to_linear(level) * f32::from(alpha) / 255.0);
        assert!(texel(Rgb(level, 0, 0), alpha)[0].abs_diff(exact) <= 1, "{level} at {alpha}");
    }
}

#[cfg(test)]
impl Theme {
    /// Checks the contrast of all its text.
    #[track_caller]
    pub fn assert_readable(&self) {
        use Ink::*;
        let pairs = [Text, Muted, Accent, Gold, Danger]
            .into_iter()
            .flat_map(|text| [Panel, Raised, Lit, Well].map(|surface| (text, surface)));
        for (text, surface) in pairs.chain([(OnAccent, Accent)]) {
            let contrast = contrast(self.rgb(text), self.rgb(surface));
            assert!(contrast >= 4.5, "{text:?} on {surface:?} has a contrast of {contrast}");
        }
    }
}

#[test]
fn the_arcades_own_text_is_readable() {
    Theme::ARCADE.assert_readable();
}
