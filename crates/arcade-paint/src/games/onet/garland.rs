//! Flowers that wind round the board as a streak grows, and meet at the bottom when it is full.

use std::f32::consts::FRAC_PI_2;

use arcade::palette::WHITE;
use glam::vec2;

use super::{art::Art, paths::MARGIN, timing::pop};
use crate::{board::BoardPainter, canvas::Pose};

/// `bloom` runs from 0 to 1.
pub fn paint(painter: &mut BoardPainter<'_>, bloom: f32) {
    let cell = painter.layout.cell;
    let frame = painter.layout.cells().inset(-cell * MARGIN / 2.0);
    // Each side of the garland runs along half the top, down one side, and along half the bottom.
    let (half, length) = (frame.w / 2.0, frame.w + frame.h);
    let count = (length / cell * 2.0).round().max(1.0);
    for index in 0..=count as u16 {
        let grown = pop(bloom * (count + 1.0) - f32::from(index));
        if grown <= 0.0 {
            break;
        }
        let along = length * f32::from(index) / count;
        let (out, down) = (along.min(length - along).min(half), (along - half).clamp(0.0, frame.h));
        for side in [-1.0, 1.0] {
            let centre = vec2(frame.centre().x + side * out, frame.y + down);
            let pose = Pose::new(centre, cell * 0.4).zoomed(grown);
            let sway = 0.25 * (2.0 * painter.seconds + f32::from(index)).sin();
            let (art, angle) = match index % 2 {
                0 => (Art::flower(usize::from(index / 2)), sway),
                _ if out < half => (Art::Leaves, sway),
                _ => (Art::Leaves, sway + FRAC_PI_2),
            };
            painter.canvas.sprite(art, pose.turned(angle), WHITE);
        }
    }
}
