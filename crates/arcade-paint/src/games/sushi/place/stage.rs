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
/// The shortest that the curtain hangs, in units.
pub const CURTAIN: f32 = 0.9;
/// Props are drawn at multiples of this and zoomed, so that few sizes fill the atlas.
const SIZE_STEP: f32 = 16.0;

pub struct Stage<'a> {
    pub canvas: &'a mut Canvas,
    pub wall: Rect,
    pub counter: Rect,
    /// What all sizes are given in. A hundred squares of it cover the area, whatever its shape.
    pub unit: f32,
    pub seconds: f32,
    /// The canvas does not cut what is slanted, so in a card nothing is.
    pub may_slant: bool,
}

impl<'a> Stage<'a> {
    pub fn new(canvas: &'a mut Canvas, Scenery { mut area, seconds, .. }: Scenery) -> Self {
        let unit = ((area.w * area.h).sqrt() / 10.0).min(area.h / 5.0).max(1.0);
        let may_slant = area == canvas.screen();
        Self { canvas, may_slant, wall: area.cut_top(area.h * WALL), counter: area, unit, seconds }
    }

    /// A point of the wall, as shares of its width and height.
    pub fn on_wall(&self, across: f32, down: f32) -> Vec2 {
        self.wall.min() + self.wall.size() * vec2(across, down)
    }

    /// The part of the wall that the curtain never hides.
    pub fn opening(&self) -> Rect {
        Rect::between(self.wall.min() + Vec2::Y * CURTAIN * self.unit, self.wall.max())
    }

    /// Where the area is upright, the board hides the horizon, and the top of the wall is seen.
    pub fn is_narrow(&self) -> bool {
        self.wall.w < 9.0 * self.unit
    }

    /// The height of what is just under the curtain, in sight over an upright board.
    pub fn eaves(&self) -> f32 {
        self.wall.y + 1.45 * self.unit
    }

    pub fn pose(&self, centre: Vec2, units: f32) -> Pose {
        let side = units * self.unit;
        let drawn = (side / SIZE_STEP).ceil() * SIZE_STEP;
        Pose::new(centre, drawn).zoomed(side / drawn)
    }

    pub fn turned(&self, pose: Pose, angle: f32) -> Pose {
        if self.may_slant { pose.turned(angle) } else { pose }
    }

    /// Stands a prop with its foot at a point.
    pub fn stand(&mut self, prop: Prop, foot: Vec2, units: f32) {
        self.stand_tinted(prop, foot, units, WHITE);
    }

    pub fn stand_tinted(&mut self, prop: Prop, foot: Vec2, units: f32, tint: impl Into<Colour>) {
        let pose = self.pose(foot - Vec2::Y * units * self.unit / 2.0, units);
        let ((side, top), length) = (prop.blank(), units * self.unit);
        let mut drawn = Rect::square(pose.centre, length).padded(side * length, 0.0);
        drawn.cut_top(top * length);
        self.canvas.clip(drawn);
        self.canvas.sprite(prop, pose, tint);
        self.canvas.unclip();
    }

    /// Hangs a prop from a point, where it sways.
    pub fn hang(&mut self, prop: Prop, hook: Vec2, cord: f32, units: f32) {
        const CORD: Rgb = Rgb::hex(0x1c0c08);
        let angle = 0.05 * (self.seconds * 0.8 + hook.x / self.unit).sin();
        let down = Vec2::from_angle(angle).rotate(Vec2::Y) * self.unit;
        let (length, width) = (cord + units * 0.2, self.unit * 0.03);
        if self.may_slant {
            self.canvas.line(hook, hook + down * length, width, CORD);
        } else {
            self.canvas
                .fill(Rect::new(hook.x - width / 2.0, hook.y, width, length * self.unit), CORD);
        }
        let pose = self.pose(hook + down * (cord + units / 2.0), units);
        self.canvas.sprite(prop, self.turned(pose, angle), WHITE);
    }

    /// Fills the wall with colours that run into each other, from the curtain down to so many units
    /// above the counter.
    pub fn sky(&mut self, colours: [Rgb; 3], horizon: f32) {
        let mut lower = self.opening();
        lower.cut_bottom(horizon * self.unit);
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
