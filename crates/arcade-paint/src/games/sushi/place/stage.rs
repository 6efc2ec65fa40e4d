//! The measures of the place, for an area of any shape.

use arcade::palette::{Rgb, WHITE};
use glam::{Vec2, vec2};

use super::props::Prop;
use crate::{
    board::Scenery,
    canvas::{Canvas, Colour, Pose, Rect},
};

/// The share of the height that is behind the counter.
const WALL: f32 = 0.7;
/// Props are drawn at multiples of this and zoomed, so that few sizes fill the atlas.
const SIZE_STEP: f32 = 16.0;

pub struct Stage<'a> {
    pub canvas: &'a mut Canvas,
    pub wall: Rect,
    pub counter: Rect,
    /// What all sizes are given in. A hundred squares of it cover the area, whatever its shape.
    pub unit: f32,
    pub seconds: f32,
}

impl<'a> Stage<'a> {
    pub fn new(canvas: &'a mut Canvas, Scenery { mut area, seconds, .. }: Scenery) -> Self {
        let unit = ((area.w * area.h).sqrt() / 10.0).min(area.h / 5.0).max(1.0);
        Self { canvas, wall: area.cut_top(area.h * WALL), counter: area, unit, seconds }
    }

    /// A point of the wall, as shares of its width and height.
    pub fn on_wall(&self, across: f32, down: f32) -> Vec2 {
        self.wall.min() + self.wall.size() * vec2(across, down)
    }

    pub fn pose(&self, centre: Vec2, units: f32) -> Pose {
        let side = units * self.unit;
        let drawn = (side / SIZE_STEP).ceil() * SIZE_STEP;
        Pose::new(centre, drawn).zoomed(side / drawn)
    }

    /// Stands a prop with its foot at a point.
    pub fn stand(&mut self, prop: Prop, foot: Vec2, units: f32) {
        self.stand_tinted(prop, foot, units, WHITE);
    }

    pub fn stand_tinted(&mut self, prop: Prop, foot: Vec2, units: f32, tint: impl Into<Colour>) {
        let pose = self.pose(foot - Vec2::Y * units * self.unit / 2.0, units);
        self.canvas.sprite(prop, pose, tint);
    }

    /// Hangs a prop from a point, where it sways.
    pub fn hang(&mut self, prop: Prop, hook: Vec2, cord: f32, units: f32) {
        const CORD: Rgb = Rgb::hex(0x1c0c08);
        let angle = 0.05 * (self.seconds * 0.8 + hook.x / self.unit).sin();
        let down = Vec2::from_angle(angle).rotate(Vec2::Y) * self.unit;
        self.canvas.line(hook, hook + down * (cord + units * 0.2), self.unit * 0.03, CORD);
        let pose = self.pose(hook + down * (cord + units / 2.0), units);
        self.canvas.sprite(prop, pose.turned(angle), WHITE);
    }

    /// Fills the wall with colours that run into each other, from the top down.
    pub fn sky(&mut self, colours: [Rgb; 3]) {
        let mut lower = self.wall;
        let upper = lower.cut_top(lower.h * 0.55);
        self.canvas.gradient(upper, colours[0].into(), colours[1].into());
        self.canvas.gradient(lower, colours[1].into(), colours[2].into());
    }

    /// The places across the wall that are about so many units apart, each with its number.
    pub fn spaced(&self, units: f32) -> impl Iterator<Item = (u16, f32)> + use<> {
        let (wall, count) = (self.wall, self.count_across(units));
        (0..count as u16).map(move |n| (n, wall.x + wall.w * (f32::from(n) + 0.5) / count))
    }

    /// How many things of so many units fit across.
    pub fn count_across(&self, units: f32) -> f32 {
        (self.wall.w / (units * self.unit)).round().clamp(1.0, 40.0)
    }
}
