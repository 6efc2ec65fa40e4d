//! The front of the city: a big wheel, a railway along the quay, and the water.

use std::f32::consts::TAU;

use arcade::palette::WHITE;
use glam::{Vec2, vec2};

use super::{
    art::CityArt,
    view::{LAMPLIGHT, MOONLIGHT, View, chance},
};
use crate::{
    canvas::{Canvas, Faded, Pose, Rect},
    games::blocks::glow,
};

const CABINS: u8 = 12;
const SECONDS_A_TURN: f32 = 90.0;
const CARRIAGES: u8 = 4;
/// In units.
const CARRIAGE: f32 = 8.0;
const TRAIN_SPEED: f32 = 5.0;
const SPAN: f32 = 12.0;
const REFLECTIONS: u16 = 12;
const RIPPLES: u16 = 7;

pub fn paint(canvas: &mut Canvas, view: &View) {
    wheel(canvas, view);
    water(canvas, view);
    railway(canvas, view);
}

fn wheel(canvas: &mut Canvas, view: &View) {
    let (unit, lights) = (view.unit, view.lights);
    let Some((hub, radius)) = view.wheel() else { return };
    let angle = TAU * view.seconds / SECONDS_A_TURN;
    for side in [-0.5, 0.5] {
        let foot = vec2(hub.x + side * radius, view.shore - unit);
        canvas.line(hub, foot, 0.5 * unit, lights.sky.mix(WHITE, 0.35));
    }
    let pose = Pose::new(hub, radius / 0.45).turned(angle);
    canvas.sprite(CityArt::Wheel, pose, lights.horizon.mix(WHITE, 0.45));
    for cabin in 0..CABINS {
        let way = Vec2::from_angle(angle + TAU * f32::from(cabin) / f32::from(CABINS));
        let colour = if cabin % 2 == 0 { lights.neon } else { LAMPLIGHT };
        glow::spot(canvas, Rect::square(hub + way * radius, 0.36 * radius), colour.faded(0.8));
        canvas.disc(hub + way * radius, 0.065 * radius, colour);
    }
}

fn water(canvas: &mut Canvas, view: &View) {
    let (unit, lights) = (view.unit, view.lights);
    let water = Rect::between(vec2(view.area.x, view.shore), view.area.max());
    canvas.gradient(water, lights.sky.mix(lights.zenith, 0.25).into(), lights.zenith.into());
    let thickness = canvas.whole_pixels(0.45 * unit);
    // Ripples lie under one another, as the reflection of one light does.
    for ripple in 0..REFLECTIONS * RIPPLES {
        let light = ripple / RIPPLES;
        let depth = (f32::from(ripple % RIPPLES) + 0.6) / f32::from(RIPPLES);
        let across = (f32::from(light) + 0.6 * chance(light, 1)) / f32::from(REFLECTIONS);
        let sway = 0.7 * unit * (0.8 * view.seconds + 2.4 * f32::from(ripple)).sin();
        let centre = water.min() + water.size() * vec2(across, depth) + vec2(sway, 0.0);
        let size = vec2(unit * (4.0 + 5.0 * chance(ripple, 2)) * (1.0 - 0.7 * depth), thickness);
        let colour = [LAMPLIGHT, lights.horizon, lights.neon][usize::from(light % 3)];
        canvas.fill(Rect::around(centre, size), colour.faded(0.66 - 0.46 * depth));
    }
}

fn railway(canvas: &mut Canvas, view: &View) {
    let (area, unit, lights) = (view.area, view.unit, view.lights);
    let deck = Rect { y: view.shore - 1.6 * unit, h: 0.9 * unit, ..area };
    let (stone, steel) = (lights.zenith.mix(lights.sky, 0.6), lights.sky.mix(MOONLIGHT, 0.22));
    let way = area.w / unit + 3.0 * f32::from(CARRIAGES) * CARRIAGE;
    let front = area.x + unit * ((0.55 * way + TRAIN_SPEED * view.seconds) % way);
    for carriage in 1..=CARRIAGES {
        let x = front - f32::from(carriage) * CARRIAGE * unit;
        let body = Rect::new(x, deck.y - 2.2 * unit, (CARRIAGE - 0.4) * unit, 2.2 * unit);
        canvas.fill(body, steel);
        for window in body.padded(0.6 * unit, 0.65 * unit).columns(4, 0.5 * unit) {
            canvas.fill(window.moved(0.0, -0.2 * unit), LAMPLIGHT);
        }
    }
    canvas.fill(deck, stone);
    canvas.fill(Rect { h: canvas.whole_pixels(0.15 * unit), ..deck }, lights.neon.faded(0.6));
    for pier in 0..=(area.w / (SPAN * unit)) as u16 {
        let x = area.x + (f32::from(pier) + 0.3) * SPAN * unit;
        canvas.fill(Rect::new(x, deck.max().y, 1.2 * unit, 1.6 * unit), stone);
    }
}
