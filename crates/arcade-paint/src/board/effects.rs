//! Sparks, rings and points. Each is a pure function of its progress, so nothing is stored.

use std::f32::consts::TAU;

use arcade::{
    game_kit::ease_out,
    palette::{GOLD, Rgb, WELL, WHITE},
};
use glam::{Vec2, vec2};

use super::painter::{BoardPainter, Detail};
use crate::{
    art::Icon,
    canvas::{Faded, Pose, Rect, TextStyle},
};

/// A number from 0 to 1 that looks random, and is always the same for the same inputs.
pub fn noise(place: Vec2, index: u16) -> f32 {
    ((place.dot(vec2(12.9898, 78.233)) + f32::from(index) * 37.719).sin() * 437.585).rem_euclid(1.0)
}

/// A wobble from -1 to 1 that dies away.
pub fn shake(progress: f32) -> f32 {
    (progress * 3.0 * TAU).sin() * (1.0 - progress)
}

/// A ring that grows, with stars that fly.
pub fn burst(painter: &mut BoardPainter<'_>, centre: Vec2, colour: Rgb, progress: f32) {
    let ring = Pose::new(centre, painter.layout.cell).zoomed(0.5 + ease_out(progress));
    painter.canvas.sprite(
        Icon::Ring,
        ring,
        colour.mix(WHITE, 0.4).faded(1.0 - progress * progress),
    );
    sparks(painter, centre, colour, 5, progress);
}

pub fn sparks(
    painter: &mut BoardPainter<'_>,
    centre: Vec2,
    colour: Rgb,
    count: u16,
    progress: f32,
) {
    if !painter.allows_motion() {
        return;
    }
    let size = painter.layout.cell.max(24.0);
    for index in 0..count {
        let chance = noise(centre, index);
        let way = Vec2::from_angle(TAU * (f32::from(index) + chance) / f32::from(count));
        let flown =
            way * (0.6 + 0.6 * chance) * ease_out(progress) + vec2(0.0, 0.3 * progress * progress);
        let pose = Pose::new(centre + flown * size, size * 0.3).zoomed(1.0 - progress * progress);
        let colour = if index % 2 == 0 { colour.mix(WHITE, 0.3) } else { GOLD };
        painter.canvas.sprite(Icon::Star, pose.turned(chance * TAU + progress * 3.0), colour);
    }
}

/// Points that rise and fade.
pub fn points(painter: &mut BoardPainter<'_>, centre: Vec2, points: u32, progress: f32) {
    if painter.detail == Detail::Miniature {
        return;
    }
    let rise = if painter.allows_motion() { 26.0 * ease_out(progress) } else { 12.0 };
    let text = format!("+{}", painter.language.number(points.into()));
    let style = TextStyle::bold(18.0).centred().colour(WHITE).outlined(WELL);
    let size = vec2(painter.canvas.text_width(&text, style) + 4.0, 20.0);
    let area = Rect::around(centre - vec2(0.0, rise), size).kept_within(painter.canvas.room());
    painter.canvas.begin_layer();
    painter.canvas.with_opacity((3.0 * (1.0 - progress)).min(1.0), |canvas| {
        canvas.text(&text, area, style);
    });
}
