//! The end of a board: a rainbow that the animals leap along, or an alarm clock.

use std::f32::consts::PI;

use arcade::{
    game_kit::{Timed, ease_out},
    games::onet::Finale,
    palette::{Rgb, WHITE},
};
use glam::{Vec2, vec2};

use super::{
    art::Art,
    props::Prop,
    timing::{arch, phase, pop},
};
use crate::{
    board::{BoardPainter, effects},
    canvas::Pose,
};

/// From the outside in.
const RAINBOW: [u32; 6] = [0xff6b6b, 0xffa447, 0xffe066, 0x74d974, 0x5cb8ff, 0xb08cff];
/// The width of one colour, as a share of the radius.
const BAND: f32 = 0.055;
const SEGMENTS: u16 = 40;
const ANIMALS: u16 = 7;
const FLOWERS: u16 = 15;

pub fn paint(painter: &mut BoardPainter<'_>, finale: &Timed<Finale>) {
    let progress = if painter.allows_motion() { finale.progress() } else { 1.0 };
    let cells = painter.layout.cells();
    match finale.what {
        Finale::Won | Finale::StageCleared => rainbow(painter, progress),
        Finale::OutOfTime => {
            let side = (0.45 * cells.size().min_element()).max(painter.layout.cell);
            let pose = Pose::new(cells.centre(), side).zoomed(pop(4.0 * progress));
            let ringing = 0.25 * (progress * 50.0).sin() * (1.0 - progress);
            painter.canvas.sprite(Art::Alarm, pose.turned(ringing), WHITE);
        }
        // Its cause is an obstruction, which `marks` shows.
        Finale::Stuck(_) => {}
    }
}

fn rainbow(painter: &mut BoardPainter<'_>, progress: f32) {
    let cells = painter.layout.cells();
    let radius = (0.42 * cells.w).min(0.66 * cells.h);
    let centre = cells.centre() + vec2(0.0, 0.5 * radius);
    let at = |share: f32, out: f32| centre - Vec2::from_angle(PI * share) * radius * out;
    let drawn = ease_out(phase(progress, 0.1, 0.75));
    for (index, colour) in (0_u8..).zip(RAINBOW).filter(|_| drawn > 0.0) {
        let out = 1.0 - BAND * f32::from(index);
        let points = (0..=SEGMENTS).map(|n| at(drawn * f32::from(n) / f32::from(SEGMENTS), out));
        painter.canvas.path(&Vec::from_iter(points), radius * BAND + 1.5, Rgb::hex(colour));
    }
    for (share, start) in [(0.0, 0.0), (1.0, 0.4)] {
        let pose = Pose::new(at(share, 0.86), radius * 0.62).stretched(1.0, Prop::Cloud.height());
        painter.canvas.sprite(
            Prop::Cloud,
            pose.zoomed(pop(phase(progress, start, start + 0.2))),
            WHITE,
        );
    }
    for index in 0..ANIMALS {
        let share = f32::from(index + 1) / f32::from(ANIMALS + 1);
        let leap = phase(progress, 0.15 + 0.45 * share, 0.5 + 0.45 * share);
        let place = at(share, 0.3 + 0.8 * leap + 0.35 * arch(leap));
        let pose = Pose::new(place, radius * 0.26).zoomed(pop(2.0 * leap));
        painter.canvas.sprite(Art::Animal(index.into()), pose.turned(share - 0.5), WHITE);
    }
    for index in 0..FLOWERS {
        let (share, chance) =
            (f32::from(index) / f32::from(FLOWERS - 1), effects::noise(Vec2::X, index));
        let place = centre + vec2(2.0 * share - 1.0, 0.14 + 0.1 * chance) * radius;
        let grown = pop(phase(progress, 0.1 + 0.5 * share, 0.35 + 0.5 * share));
        let pose = Pose::new(place, radius * 0.17).zoomed(grown * (0.7 + 0.3 * chance));
        painter.canvas.sprite(Art::flower(index.into()), pose.turned(chance + grown), WHITE);
    }
}
