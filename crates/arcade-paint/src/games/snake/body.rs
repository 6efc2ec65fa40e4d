//! The snake, as a row of beads that is painted several times over.

use arcade::{
    games::snake::Skin,
    palette::{Rgb, WHITE},
};
use glam::{Vec2, vec2};

use super::{
    art::Art,
    face::Face,
    spine::{Bead, RADIUS, Spine},
    view::{DARK, View},
};
use crate::{
    board::BoardPainter,
    canvas::{Canvas, Pose},
};

/// A thinner or a longer snake is painted in one plain coat.
const SMALLEST_DETAILED_CELL: f32 = 7.0;
const LONGEST_DETAILED: f32 = 900.0;
/// Beyond this length, bends take fewer beads.
const LONGEST_FINE: f32 = 120.0;
/// In cells.
const OUTLINE: f32 = 0.05;
/// How far a snake shows beyond an open edge, in cells.
const OVERHANG: f32 = 0.3;

/// What a snake wears.
#[derive(Clone, Copy, Debug)]
pub struct Livery {
    pub colour: Rgb,
    /// With its tint.
    pub pattern: Option<(Art, Rgb)>,
}

impl From<Skin> for Livery {
    fn from(skin: Skin) -> Self {
        Self { colour: skin.colour(), pattern: Some((Art::Pattern(skin), WHITE)) }
    }
}

pub fn paint_on_board(painter: &mut BoardPainter<'_>, spine: &Spine, face: &Face, livery: Livery) {
    let shadow = View::of(painter.variant).colours().lawn[1].mix(DARK, 0.22);
    painter.canvas.clip(painter.layout.cells().inset(-OVERHANG * spine.cell));
    paint(painter.canvas, spine, face, livery, Some(shadow));
    painter.canvas.unclip();
}

/// `shadow` is the colour of the shaded ground, if there is any ground.
pub fn paint(canvas: &mut Canvas, spine: &Spine, face: &Face, livery: Livery, shadow: Option<Rgb>) {
    let (cell, colour) = (spine.cell * spine.girth, livery.colour);
    let is_detailed = cell >= SMALLEST_DETAILED_CELL && spine.tail <= LONGEST_DETAILED;
    let mut beads = spine.beads(match (is_detailed, spine.tail <= LONGEST_FINE) {
        (true, true) => 8,
        (true, false) => 3,
        (false, _) => 2,
    });
    beads.extend(face.lobes());
    face.paint_tongue(canvas);
    if is_detailed {
        let outlined = |radius| radius + cell * OUTLINE;
        if let Some(shadow) = shadow {
            coat(canvas, &beads, vec2(0.02, 0.11) * cell, outlined, shadow);
        }
        coat(canvas, &beads, Vec2::ZERO, outlined, colour.mix(DARK, 0.62));
        coat(canvas, &beads, Vec2::ZERO, |radius| radius, colour.mix(DARK, 0.16));
        coat(canvas, &beads, vec2(-0.02, -0.055) * cell, |radius| radius - cell * 0.06, colour);
        livery.pattern.into_iter().for_each(|it| pattern(canvas, spine, it));
    } else {
        coat(canvas, &beads, Vec2::ZERO, |radius| radius * 1.2, colour);
    }
    face.paint(canvas, colour);
}

fn coat(
    canvas: &mut Canvas,
    beads: &[Bead],
    offset: Vec2,
    radius: impl Fn(f32) -> f32,
    colour: Rgb,
) {
    for pair in beads.windows(2).filter(|pair| pair[1].is_joined) {
        let width = 2.0 * radius(pair[0].radius.min(pair[1].radius));
        canvas.line(pair[0].centre + offset, pair[1].centre + offset, width, colour);
    }
    beads.iter().for_each(|bead| canvas.disc(bead.centre + offset, radius(bead.radius), colour));
}

/// It is counted from the head, so that it slides along with the snake.
fn pattern(canvas: &mut Canvas, spine: &Spine, (art, tint): (Art, Rgb)) {
    const FIRST: f32 = 0.95;
    const STRIDE: f32 = 0.8;
    let side = 2.0 * RADIUS * spine.cell;
    let places = (0u16..).map(|index| spine.head + FIRST + STRIDE * f32::from(index));
    for place in places.take_while(|&place| place < spine.tail - 0.1) {
        let pose = Pose::new(spine.point(place), side).zoomed(2.0 * spine.radius(place) / side);
        canvas.sprite(art, pose.turned(spine.way(place).to_angle()), tint);
    }
}
