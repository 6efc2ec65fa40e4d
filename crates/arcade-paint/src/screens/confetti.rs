use std::f32::consts::TAU;

use arcade::settings::Settings;
use glam::{Vec2, vec2};

use crate::{board::effects::noise, canvas::Canvas};

/// Paper that rains over the whole screen, once.
pub fn paint(canvas: &mut Canvas, settings: &Settings, progress: f32) {
    let screen = canvas.screen();
    for index in 0..90 {
        let [across, speed, sway] = [1.0, 2.0, 3.0].map(|salt| noise(Vec2::splat(salt), index));
        let fallen = progress * (1.6 + speed) - 0.55 * sway - 0.03;
        let centre =
            vec2(across * screen.w + 24.0 * (progress * 9.0 + sway * TAU).sin(), fallen * screen.h);
        // It looks shorter as it flutters edge on.
        let length = 4.5 + 3.0 * (progress * 30.0 + speed * TAU).sin();
        let half = Vec2::from_angle(progress * (10.0 + 14.0 * speed) + sway * TAU) * length;
        canvas.line(centre - half, centre + half, 7.0, settings.hue(index.into()));
    }
}
