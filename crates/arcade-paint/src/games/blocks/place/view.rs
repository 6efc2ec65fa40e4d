//! The measures that all parts of the city share.

use arcade::palette::Rgb;
use glam::{Vec2, vec2};

use super::lights::Lights;
use crate::{
    board::{Scenery, effects::noise},
    canvas::Rect,
};

pub const LAMPLIGHT: Rgb = Rgb::hex(0xffd98a);
pub const MOONLIGHT: Rgb = Rgb::hex(0xfff4dc);
/// The share of the height that is above the water.
const LAND: f32 = 0.89;
const WIDE: f32 = 16.0 / 9.0;
/// Any smaller, and a window would be less than a pixel.
const SMALLEST_UNIT: f32 = 2.4;

pub struct View {
    pub area: Rect,
    /// About a hundredth of the height. It is larger beyond [`WIDE`], to keep the buildings few.
    pub unit: f32,
    /// Where the water begins.
    pub shore: f32,
    pub lights: Lights,
    pub seconds: f32,
}

impl View {
    pub fn new(Scenery { area, variant, seconds }: Scenery) -> Self {
        let height = area.h.min(1.5 * area.w).max((area.w * area.h / WIDE).abs().sqrt());
        let unit = (height / 100.0).max(SMALLEST_UNIT);
        Self { area, unit, shore: area.y + LAND * area.h, lights: Lights::of(variant), seconds }
    }

    /// Its middle and its side. It is low, since figures and buttons stand in the top corners.
    pub fn moon(&self) -> (Vec2, f32) {
        let side = (0.16 * self.area.h).min(0.15 * self.area.w);
        (if self.area.w > self.area.h { self.at(0.88, 0.35) } else { self.at(0.92, 0.435) }, side)
    }

    /// The hub and the radius of the big wheel, if there is room for all of it. A turned sprite is
    /// not cut to the view.
    pub fn wheel(&self) -> Option<(Vec2, f32)> {
        let radius = 0.12 * self.area.h;
        let hub = vec2(self.at(0.115, 0.0).x, self.shore - 1.45 * radius);
        (hub.x - 1.1 * radius > self.area.x).then_some((hub, radius))
    }

    /// The point at these shares of the width and of the height.
    pub fn at(&self, across: f32, down: f32) -> Vec2 {
        self.area.min() + self.area.size() * vec2(across, down)
    }
}

/// A number from 0 to 1 that is always the same for one `feature` of one `thing`.
pub fn chance(thing: u16, feature: u16) -> f32 {
    noise(vec2(0.371, 0.113) * f32::from(thing), feature)
}
