//! The meadow: sky, clouds, four hills and flowers.

use arcade::palette::{Rgb, WHITE};
use glam::{Vec2, vec2};

use super::{
    props::Prop,
    views::{Hill, Placed, VIEWS, View},
};
use crate::{
    board::{Scenery, effects::noise},
    canvas::{Canvas, Pose, Rect, Theme},
};

pub const THEME: Theme = Theme {
    text: Rgb::hex(0x3f2a16),
    muted: Rgb::hex(0x6d5538),
    accent: Rgb::hex(0xa84300),
    on_accent: Rgb::hex(0xfffaf0),
    gold: Rgb::hex(0x835800),
    danger: Rgb::hex(0xb8123c),
    panel: Rgb::hex(0xfff8e7),
    raised: Rgb::hex(0xfdebc3),
    lit: Rgb::hex(0xffe3a0),
    well: Rgb::hex(0xf1e4c6),
    edge: Rgb::hex(0xd9bd88),
};

/// Where each cloud starts, as shares of the width and of the height from the top, and its size.
const CLOUDS: [(f32, f32, f32); 5] = [
    (0.2, 0.09, 0.2),
    (0.42, 0.21, 0.11),
    (0.62, 0.07, 0.15),
    (0.86, 0.25, 0.14),
    (0.13, 0.28, 0.1),
];
/// The share of its own width that a cloud drifts in a second, in a light wind.
const DRIFT: f32 = 0.04;
/// How many plants stand in a width of one unit, and in all.
const PLANTS: f32 = 44.0;
const MOST_PLANTS: f32 = 90.0;
const STRIP: f32 = 11.0;
/// On an upright screen the land is this much higher, so that its skyline shows above the board.
const UPRIGHT_RISE: f32 = 1.25;

pub fn backdrop(canvas: &mut Canvas, Scenery { area, variant, seconds }: Scenery) {
    let unit = (area.w * area.h).sqrt().min(1.5 * area.w).min(1.25 * area.h);
    if unit < 1.0 {
        return;
    }
    let rise = if area.h > area.w { UPRIGHT_RISE } else { 1.0 };
    let view = &VIEWS[variant % VIEWS.len()];
    let mut meadow = Meadow { canvas, view, area, unit, land: area.h * rise, seconds };
    meadow.sky();
    (0..view.hills.len()).for_each(|index| meadow.hill(index));
    meadow.plants();
}

struct Meadow<'a> {
    canvas: &'a mut Canvas,
    view: &'a View,
    area: Rect,
    /// The length that sizes are shares of.
    unit: f32,
    /// The length that the levels of hills are shares of.
    land: f32,
    seconds: f32,
}

impl Meadow<'_> {
    fn sky(&mut self) {
        let (view, area) = (self.view, self.area);
        let [top, middle, horizon] = view.sky.map(Into::into);
        let mut sky = Rect::between(area.min(), area.max().with_y(self.lowest(&view.hills[0])));
        self.canvas.gradient(sky.cut_top(sky.h / 2.0), top, middle);
        self.canvas.gradient(sky, middle, horizon);

        view.sun.iter().for_each(|&sun| self.far_thing(sun));
        let horizon = view.hills[0].level;
        for (x, y, size) in CLOUDS {
            let (width, sky) = (size * self.unit, area.h - horizon * self.land);
            let drifted = x * area.w + self.seconds * view.wind * DRIFT * width;
            let x = drifted.rem_euclid(area.w + width) - width / 2.0;
            let centre = area.min() + vec2(x, y * sky / (1.0 - horizon));
            self.canvas.sprite(Prop::Cloud, self.pose(Prop::Cloud, centre, size), view.cloud);
        }
        view.far.iter().for_each(|&thing| self.far_thing(thing));
    }

    /// It keeps its distance from the horizon on a screen of any shape.
    fn far_thing(&mut self, ((prop, x, size), level): (Placed, f32)) {
        let (area, horizon) = (self.area, self.view.hills[0].level);
        let height = horizon * self.land + (level - horizon) * area.h.min(self.unit);
        let centre = vec2(area.x + x * area.w, area.max().y - height);
        self.canvas.sprite(prop, self.pose(prop, centre, size), WHITE);
    }

    /// Each strip is filled only down to the next hill, so that few pixels are painted twice.
    fn hill(&mut self, index: usize) {
        let (hills, area) = (&self.view.hills, self.area);
        let skyline = self.skyline(index);
        let next = (index + 1 < hills.len()).then(|| self.skyline(index + 1));
        let deepest = hills.get(index + 1).map_or(area.max().y, |next| self.lowest(next));
        let [top, bottom] = hills[index].colours;
        // Neighbours share an edge on a whole pixel, or a seam would show between them.
        let strips = (area.w / STRIP).ceil() as u16;
        let edge = |strip: u16| area.x + area.w * f32::from(strip) / f32::from(strips);
        let edges =
            Vec::from_iter((0..=strips).map(|it| self.canvas.snapped(vec2(edge(it), 0.0)).x));
        for pair in edges.windows(2) {
            let strip = Rect { x: pair[0], w: pair[1] - pair[0], ..area };
            let left = strip.x - area.x;
            let foot = next.as_ref().map_or(deepest, |next| next(left).max(next(left + strip.w)));
            let foot = self.canvas.snapped(vec2(0.0, foot + 2.0)).y.min(area.max().y);
            // The shading does not depend on where a strip ends, or their edges would show.
            let crest = skyline(left + strip.w / 2.0);
            let shade =
                top.mix(bottom, ((foot - crest) / (deepest - crest).max(1.0)).clamp(0.0, 1.0));
            let band = Rect { h: foot - area.y, ..strip };
            self.canvas.hills(band, |x| foot - skyline(left + x), top.into(), shade.into());
        }

        for &(prop, x, size) in hills[index].props {
            let side = size * self.unit;
            let centre = vec2(area.x + x * area.w, skyline(x * area.w) - 0.36 * side);
            self.canvas.sprite(prop, self.pose(prop, centre, size), WHITE);
            if prop == Prop::Mill {
                // A turned sprite is not clipped, so in a card the sails stand still.
                let is_whole_screen = area == self.canvas.screen();
                let angle = if is_whole_screen { self.seconds * 0.5 + x * 9.0 } else { 0.0 };
                let sails = self.pose(Prop::Sails, centre - vec2(0.0, 0.24 * side), size);
                self.canvas.sprite(Prop::Sails, sails.turned(angle), WHITE);
            }
        }
    }

    /// Flowers and grass, which are larger the nearer they stand.
    fn plants(&mut self) {
        let (view, area) = (self.view, self.area);
        let (farthest, tuft) = (self.lowest(&view.hills[3]), view.hills[3].colours[1]);
        let count = (PLANTS * area.w / self.unit).min(MOST_PLANTS);
        for index in 0..count as u16 {
            let nearness = f32::from(index) / count;
            let x = (f32::from(index) * 0.618 + 0.08 * noise(Vec2::ONE, index)).fract();
            let prop = match view.flowers.get(usize::from(index % 5)) {
                Some(&colour) => Prop::Flower(colour),
                None => Prop::Tuft(tuft.mix(Rgb(0, 60, 20), 0.15)),
            };
            let y = farthest + (area.max().y - farthest) * (0.1 + 0.86 * nearness);
            let pose = self.pose(prop, vec2(area.x + x * area.w, y), 0.018 + 0.026 * nearness);
            let nod = (self.seconds * view.wind.sqrt() * 1.4 - x * 9.0).sin();
            self.canvas.sprite(prop, pose.stretched(1.0, 1.0 + 0.06 * nod), WHITE);
        }
    }

    /// The `y` of a hill's skyline, by the distance from the left.
    fn skyline(&self, index: usize) -> impl Fn(f32) -> f32 + use<> {
        let Self { area, unit, land, .. } = *self;
        let Hill { level, swell, bowl, .. } = self.view.hills[index];
        let start = 2.3 * index as f32 + 0.6;
        move |x| {
            let (angle, side) = (5.5 * x / unit + start, 2.0 * x / area.w - 1.0);
            let wave = 0.8 * angle.sin() + 0.2 * (2.1 * angle + 1.0).sin();
            area.max().y - level * land - (swell * wave + bowl * side * side) * area.h.min(unit)
        }
    }

    /// A `y` that the hill's skyline is never below.
    fn lowest(&self, hill: &Hill) -> f32 {
        let height = hill.level * self.land - hill.swell * self.area.h.min(self.unit);
        self.area.max().y - height + 1.0
    }

    /// Props are drawn at few sizes and zoomed down, so that cards of all sizes share them.
    fn pose(&self, prop: Prop, centre: Vec2, size: f32) -> Pose {
        let side = size * self.unit;
        let drawn = ((side.log2() * 2.0).ceil() / 2.0).exp2();
        Pose::new(centre, drawn).zoomed(side / drawn).stretched(1.0, prop.height())
    }
}
