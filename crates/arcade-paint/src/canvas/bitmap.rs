//! Pictures on their way into the atlas.

use arcade::palette::{Rgb, WHITE};
use glam::Vec2;

use super::{colour::texel, svg::rasterise};

/// A picture with a clear border of one pixel, so that smooth scaling takes nothing from its
/// neighbours in the atlas.
#[derive(Debug)]
pub(super) struct Bitmap {
    pub width: u32,
    pub height: u32,
    pub texels: Vec<[u8; 4]>,
    /// From a glyph's pen position to its top left.
    pub offset: Vec2,
}

impl Bitmap {
    pub(super) fn clear(width: u32, height: u32) -> Self {
        let (width, height) = (width + 2, height + 2);
        Self { width, height, texels: vec![[0; 4]; (width * height) as usize], offset: Vec2::ZERO }
    }

    /// A disc or ring, split by a cross two pixels wide that can be stretched into a rectangle.
    pub(super) fn round(radius: u16, stroke: Option<u16>) -> Self {
        let (side, radius) = (2 * u32::from(radius) + 2, f32::from(radius));
        let from_cross = |pixel: u32| ((pixel as f32 - radius - 0.5).abs() - 1.0).max(0.0);
        let mut bitmap = Self::clear(side, side);
        for (x, y) in (0..side).flat_map(|y| (0..side).map(move |x| (x, y))) {
            let depth = radius - Vec2::new(from_cross(x), from_cross(y)).length();
            let hollow =
                stroke.map_or(0.0, |stroke| (depth - f32::from(stroke) + 0.5).clamp(0.0, 1.0));
            bitmap.cover(x, y, (depth + 0.5).clamp(0.0, 1.0) - hollow);
        }
        bitmap
    }

    pub(super) fn of_svg(svg: &str, side: u16) -> Self {
        let side = u32::from(side);
        let mut bitmap = Self::clear(side, side);
        for (y, row) in (0..).zip(rasterise(svg, side).chunks(side as usize)) {
            for (x, &[red, green, blue, alpha]) in (0..).zip(row) {
                bitmap.set(x, y, texel(Rgb(red, green, blue), alpha));
            }
        }
        bitmap
    }

    /// Makes a pixel white, to be tinted when it is drawn.
    pub(super) fn cover(&mut self, x: u32, y: u32, coverage: f32) {
        self.set(x, y, texel(WHITE, (coverage * 255.0 + 0.5) as u8));
    }

    fn set(&mut self, x: u32, y: u32, texel: [u8; 4]) {
        self.texels[((y + 1) * self.width + x + 1) as usize] = texel;
    }
}
