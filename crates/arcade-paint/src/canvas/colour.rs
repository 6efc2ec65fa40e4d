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

fn to_linear(srgb: u8) -> f32 {
    static TABLE: LazyLock<[f32; 256]> = LazyLock::new(|| {
        std::array::from_fn(|level| match level as f32 / 255.0 {
            dark @ ..=0.04045 => dark / 12.92,
            light => ((light + 0.055) / 1.055).powf(2.4),
        })
    });
    TABLE[usize::from(srgb)]
}

/// A texel of the atlas: premultiplied in linear light, and then stored as sRGB.
pub(super) fn texel(Rgb(red, green, blue): Rgb, alpha: u8) -> [u8; 4] {
    let premultiplied = |level: u8| match (alpha, to_linear(level) * f32::from(alpha) / 255.0) {
        (0, _) => 0,
        (255, _) => level,
        (_, dark @ ..=0.003_130_8) => (dark * 12.92 * 255.0).round() as u8,
        (_, light) => ((1.055 * light.powf(1.0 / 2.4) - 0.055) * 255.0).round() as u8,
    };
    [premultiplied(red), premultiplied(green), premultiplied(blue), alpha]
}
