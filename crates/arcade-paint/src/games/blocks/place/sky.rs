//! The sky, with its stars, moon and clouds.

use glam::vec2;

use super::{
    art::CityArt,
    view::{MOONLIGHT, View, chance},
};
use crate::{
    art::Icon,
    canvas::{Canvas, Faded, Pose, Rect},
    games::blocks::glow,
};

const STARS: u16 = 80;
/// One star in so many is large.
const LARGE_STAR: u16 = 10;
/// Each cloud's start across and its height, as shares of the view, and its length in units.
const CLOUDS: [(f32, f32, f32); 3] = [(0.83, 0.38, 28.0), (0.16, 0.3, 20.0), (0.45, 0.12, 16.0)];

/// Below `foot`, buildings hide all of it.
pub fn paint(canvas: &mut Canvas, view: &View, foot: f32) {
    let (lights, mut area) = (view.lights, Rect { h: foot - view.area.y, ..view.area });
    // Gradients blend in linear light, where the brighter end wins; more steps keep the top dark.
    let stops = [
        lights.zenith,
        lights.zenith.mix(lights.sky, 0.45),
        lights.sky,
        lights.sky.mix(lights.horizon, 0.42),
        lights.horizon,
    ];
    let band = area.h / (stops.len() - 1) as f32;
    for ends in stops.windows(2) {
        canvas.gradient(area.cut_top(band), ends[0].into(), ends[1].into());
    }
    stars(canvas, view);

    let (moon, side) = view.moon();
    glow::spot(canvas, Rect::square(moon, 1.45 * side), MOONLIGHT.into());
    canvas.sprite(CityArt::Moon, Pose::new(moon, side), MOONLIGHT);
    clouds(canvas, view);
}

fn stars(canvas: &mut Canvas, view: &View) {
    let side = canvas.whole_pixels(0.3 * view.unit);
    for star in 0..STARS {
        let depth = chance(star, 1);
        let centre = view.at(chance(star, 0), 0.48 * depth);
        let twinkle = 0.8 + 0.2 * (view.seconds * (0.6 + chance(star, 2)) + f32::from(star)).sin();

        if star % LARGE_STAR == 0 {
            canvas.sprite(
                Icon::Sparkle,
                Pose::new(centre, 1.7 * view.unit).zoomed(twinkle - depth / 3.0),
                MOONLIGHT,
            );
        } else {
            let brightness = (1.0 - 0.4 * depth) * (0.6 + 0.4 * chance(star, 3)) * twinkle;
            canvas.fill(Rect::square(centre, side), MOONLIGHT.faded(brightness));
        }
    }
}

fn clouds(canvas: &mut Canvas, view: &View) {
    let colour = view.lights.sky.mix(view.lights.horizon, 0.6);
    for (start, down, length) in CLOUDS {
        let length = length * view.unit;
        let drift = view.seconds * length / 120.0;
        let across = (start * view.area.w + length + drift) % (view.area.w + 2.0 * length) - length;
        let pose = Pose::new(view.at(0.0, down) + vec2(across, 0.0), 20.0 * view.unit);
        let pose = pose.zoomed(length / pose.side).stretched(1.0, 0.2);
        canvas.sprite(CityArt::Cloud, pose, colour.faded(0.3 + 1.7 * down));
    }
}
