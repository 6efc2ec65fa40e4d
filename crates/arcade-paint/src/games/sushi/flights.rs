//! What is collected flies to the figure that counts it.

use std::f32::consts::PI;

use arcade::{game_kit::Timed, games::sushi::Flight, palette::GOLD};
use glam::vec2;

use super::pictures;
use crate::{
    art::Icon,
    board::{BoardPainter, Detail, effects::noise},
    canvas::{Faded, Pose},
};

/// About the side of a goal's picture beside its figure.
const LANDED: f32 = 26.0;
const SPARKLES_IN_TRAIL: u8 = 3;

pub fn paint(painter: &mut BoardPainter<'_>, flights: &[Timed<Flight>]) {
    if !painter.allows_motion() || painter.detail != Detail::Full {
        return;
    }
    let cell = painter.layout.cell;
    for flight in flights {
        let Some(end) = painter.counters.of_goal(flight.what.index) else { continue };
        let (start, progress) = (painter.layout.centre(flight.what.from), flight.progress());
        // It swings out to a side of its own, and then is drawn in faster and faster.
        let swing = vec2(3.0 * noise(start, 0) - 1.5, 0.8) * cell;
        let place = |progress: f32| {
            start.lerp(end, progress * progress) + swing * 2.0 * progress * (1.0 - progress)
        };
        for behind in (1..=SPARKLES_IN_TRAIL).map(f32::from) {
            let sparkle = Pose::new(place((progress - 0.05 * behind).max(0.0)), cell * 0.42);
            painter.canvas.sprite(
                Icon::Sparkle,
                sparkle.zoomed(1.0 / behind),
                GOLD.faded(progress * 3.0),
            );
        }
        let zoom = 0.45 + (LANDED / cell - 0.45) * progress + 0.25 * (progress * PI).sin();
        let pose = Pose::new(place(progress), cell)
            .zoomed(zoom)
            .turned(swing.x / cell * 0.4 * (progress * PI).sin());
        pictures::goal(painter.canvas, painter.settings, flight.what.goal, pose);
    }
}
