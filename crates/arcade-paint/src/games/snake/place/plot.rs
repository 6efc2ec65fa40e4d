//! The ground of a view, on which things are placed alike whatever its shape.

use arcade::palette::Rgb;
use glam::{Vec2, vec2};

use crate::{
    board::{Scenery, effects::noise},
    canvas::{Canvas, Colour, Pose, Rect, Sprite},
};

/// Dims what stands in the backdrop, so that the board comes first.
const SHADE: Rgb = Rgb::hex(0xd4dcd4);

/// A place on it runs from 0 to 1 along its longer side, and then across. The board hides the
/// middle, so what matters stands near the ends. Sizes are shares of `unit`.
pub struct Plot<'a> {
    pub canvas: &'a mut Canvas,
    pub area: Rect,
    /// It grows with the area, so that the same things cover the same share of any shape.
    pub unit: f32,
    pub seconds: f32,
}

impl<'a> Plot<'a> {
    pub fn new(canvas: &'a mut Canvas, Scenery { area, seconds, .. }: Scenery) -> Self {
        let unit = (area.w * area.h).sqrt().min(1.6 * area.size().min_element());
        Self { canvas, area, unit, seconds }
    }

    pub fn pose(&self, place: Vec2, size: f32) -> Pose {
        let place = if self.area.h > self.area.w { vec2(place.y, place.x) } else { place };
        Pose::new(self.area.min() + place * self.area.size(), size * self.unit)
    }

    /// Covers all of it, once.
    pub fn mow(&mut self, colours: [Rgb; 2]) {
        const STRIPES: usize = 14;
        let mut rest = self.area;
        for colour in colours.into_iter().cycle().take(STRIPES) {
            let stripe = if self.area.h > self.area.w {
                rest.cut_top(self.area.h / STRIPES as f32)
            } else {
                rest.cut_left(self.area.w / STRIPES as f32)
            };
            self.canvas.fill(stripe, colour);
        }
    }

    pub fn put(&mut self, sprite: impl Sprite, size: f32, places: &[(f32, f32)]) {
        for &place in places {
            self.canvas.sprite(sprite, self.pose(place.into(), size), SHADE);
        }
    }

    /// Spreads small things evenly, and never in rows. Each `seed` gives other places.
    pub fn strew(
        &mut self,
        sprite: impl Sprite,
        size: f32,
        count: u16,
        seed: u16,
        tint: impl Into<Colour>,
    ) {
        let tint = tint.into();
        for index in 0..count {
            let chance = |which: f32| noise(vec2(which, seed.into()), index);
            let place = vec2((f32::from(index) + chance(1.0)) / f32::from(count), chance(2.0));
            let pose = self.pose(place, size).zoomed(0.7 + 0.3 * chance(3.0));
            self.canvas.sprite(sprite, pose, tint);
        }
    }

    /// Where a creature is on its slow loop round `home`.
    pub fn wandering(&self, home: Vec2, size: f32, index: u16) -> Pose {
        let time = self.seconds * 0.35 + 20.0 * noise(home, index);
        self.pose(home + vec2(0.035 * (1.7 * time).sin(), 0.09 * time.cos()), size)
    }
}
