//! One building: its walls, its roof, its windows and perhaps a sign.

use arcade::palette::{Rgb, WHITE};
use glam::{Vec2, vec2};

use super::{
    art::{CityArt, SIGNS},
    view::{LAMPLIGHT, View, chance},
};
use crate::{
    canvas::{Canvas, Faded, Pose, Rect},
    games::blocks::glow,
};

const BEACON: Rgb = Rgb::hex(0xff5468);
const SIGN_COLOURS: [u32; SIGNS.len()] =
    [0xff6fae, 0xffc65c, 0x62f0ff, 0xa6ff8a, 0xff8fe8, 0xfff07a];
/// The side in units at which roofs are drawn, to be zoomed to each building.
const ROOF: f32 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    Far,
    Middle,
    Near,
}

pub struct Building {
    pub body: Rect,
    pub depth: Depth,
    /// It decides all that differs from one building to the next.
    pub number: u16,
}

impl Building {
    /// Of its walls, only the `strips` are painted. They all begin at the roof.
    pub fn paint(&self, canvas: &mut Canvas, view: &View, strips: &[Rect]) {
        let heights = || strips.iter().map(|strip| strip.h);
        let shown = Rect { h: heights().fold(0.0, f32::max), ..self.body };
        // What they share is one piece, so that their gradients agree.
        let shared = Rect { h: heights().fold(shown.h, f32::min), ..shown };
        let rest = strips.iter().map(|it| Rect { y: shared.max().y, h: it.h - shared.h, ..*it });
        let (top, bottom) = (self.wall(view, shown.y), self.wall(view, shown.max().y));
        self.roof(canvas, view, top);
        for part in rest.chain([shared]) {
            let [top, bottom] = [part.y, part.max().y].map(|y| self.wall(view, y).into());
            canvas.gradient(part, top, bottom);
        }
        if self.depth != Depth::Far {
            // The moon is at the right.
            let edge = { shown }.cut_right(canvas.whole_pixels(0.3 * view.unit));
            canvas.gradient(edge, top.mix(view.lights.horizon, 0.4).into(), bottom.into());
        }
        self.windows(canvas, view, shown, strips);
        if self.depth == Depth::Near && self.number % 2 == 1 {
            self.sign(canvas, view);
        }
    }

    /// Haze makes a wall paler with distance, and towards the street.
    fn wall(&self, view: &View, y: f32) -> Rgb {
        let lights = view.lights;
        let (dark, haze) = match self.depth {
            Depth::Far => (lights.sky.mix(lights.horizon, 0.1), 0.5),
            Depth::Middle => (lights.zenith.mix(lights.sky, 0.42), 0.26),
            Depth::Near => (lights.zenith, 0.07),
        };
        let lowness = (1.0 - (view.shore - y) / (0.42 * view.area.h).max(1.0)).max(0.0);
        dark.mix(lights.horizon, haze * lowness * lowness + 0.04 * chance(self.number, 2))
    }

    fn roof(&self, canvas: &mut Canvas, view: &View, wall: Rgb) {
        let (body, is_tall) = (self.body, self.number % 2 == 1);
        let art = match (self.depth, is_tall, self.number / 2 % 4) {
            (Depth::Near, false, 0 | 2) => CityArt::WaterTank,
            (Depth::Far | Depth::Middle, true, 0) | (Depth::Middle, true, 3) => CityArt::Spire,
            (Depth::Far | Depth::Middle, true, 2) => CityArt::Slope,
            (Depth::Middle, false, 1) => CityArt::Dome,
            _ => {
                let storey = Rect { y: body.y - view.unit, h: view.unit, ..body };
                return canvas.fill(storey.narrowed(0.6 * body.w), wall);
            }
        };
        // It sinks into the wall a little, so that no seam shows.
        let centre = vec2(body.centre().x, body.y - body.w / 2.0 + 1.5);
        let pose = Pose::new(centre, ROOF * view.unit).zoomed(body.w / (ROOF * view.unit));
        let mut drawn = Rect::square(centre, body.w);
        canvas.clip(drawn.cut_bottom(art.height() * body.w));
        canvas.sprite(art, pose, wall);
        canvas.unclip();
        if matches!(art, CityArt::Spire) {
            let tip = centre - vec2(0.0, body.w / 2.0);
            let blink = 0.7 + 0.3 * (1.7 * view.seconds + f32::from(self.number)).sin();
            glow::spot(canvas, Rect::square(tip, 3.6 * view.unit), BEACON.faded(blink));
            canvas.disc(tip, 0.25 * view.unit, BEACON.mix(WHITE, 0.4 * blink));
        }
    }

    fn windows(&self, canvas: &mut Canvas, view: &View, shown: Rect, strips: &[Rect]) {
        let (scale, brightness, share) = match self.depth {
            Depth::Far => (0.62, 0.6, 0.5),
            Depth::Middle => (0.85, 0.72, 0.85),
            Depth::Near => (1.15, 0.95, 1.0),
        };
        // Homes, offices and towers: the pitch of their windows, and the size of one.
        let (pitch, size) = match self.number % 3 {
            0 => (vec2(1.7, 2.1), vec2(0.85, 1.0)),
            1 => (vec2(2.6, 1.8), vec2(2.1, 0.6)),
            _ => (vec2(1.4, 2.8), vec2(0.55, 1.7)),
        };
        let pixel = Vec2::splat(canvas.whole_pixels(0.0));
        let [pitch, size] =
            [pitch, size].map(|units| canvas.snapped(units * scale * view.unit).max(pixel));
        let columns = ((shown.w - view.unit) / pitch.x) as u16;
        let rows = ((shown.h - view.unit) / pitch.y) as u16;
        let margin = (shown.w - f32::from(columns) * pitch.x + pitch.x - size.x) / 2.0;
        let first = canvas.snapped(shown.min() + vec2(margin, 1.3 * view.unit));

        let wall = self.wall(view, shown.y);
        let is_neon = chance(self.number, 3) < 0.3;
        let lamp = if is_neon { view.lights.neon } else { LAMPLIGHT };
        for (column, row) in (0..rows).flat_map(|row| (0..columns).map(move |it| (it, row))) {
            let corner = first + pitch * vec2(column.into(), row.into());
            if !strips.iter().any(|strip| strip.contains(corner + size / 2.0)) {
                continue;
            }
            let window = 10 + row * columns + column;
            let colour = if chance(self.number, window) < view.lights.lit * share {
                wall.mix(lamp, brightness * (0.5 + 0.5 * chance(window, self.number)))
            } else if self.depth == Depth::Near {
                wall.mix(view.lights.sky, 0.5)
            } else {
                continue;
            };
            canvas.fill(Rect::between(corner, corner + size), colour);
        }
    }

    fn sign(&self, canvas: &mut Canvas, view: &View) {
        let (index, side) = (usize::from(self.number / 2) % SIGNS.len(), 6.0 * view.unit);
        let centre = vec2(self.body.centre().x, self.body.y - view.unit - side / 2.0);
        let (board, colour) = (Rect::square(centre, side), Rgb::hex(SIGN_COLOURS[index]));
        if view.wheel().is_some_and(|(hub, radius)| hub.distance(centre) < radius + 0.7 * side) {
            return;
        }
        let hum = 0.9 + 0.1 * (1.3 * view.seconds + f32::from(self.number)).sin();

        canvas.fill(board, view.lights.zenith.mix(colour, 0.06));
        canvas.outline(board, 0.3 * view.unit, 0.15 * view.unit, colour.faded(0.5));
        canvas.sprite(CityArt::Sign(index), Pose::new(centre, side), colour.faded(hum));
    }
}
