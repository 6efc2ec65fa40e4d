//! Specials as they gather and go off.

use std::f32::consts::{PI, TAU};

use arcade::{
    game_kit::{Timed, ease_out},
    games::sushi::SushiFlourish,
    palette::{GOLD, Rgb, WHITE},
};
use glam::{Vec2, vec2};
use grid_core::Pos;
use match3::{Axis, Blast, View};

use super::{
    art::Piece,
    tiles::{AMBER, tile},
};
use crate::{
    art::Icon,
    board::{BoardPainter, Detail, effects},
    canvas::{Faded, Pose, Rect},
};

const FLAME: Rgb = Rgb::hex(0xff5a1f);
const DUSK: Rgb = Rgb::hex(0x1c0a12);
/// The side of the round pictures that are zoomed to any reach, in cells.
const WAVE: f32 = 3.0;
const SPARKLES_IN_BEAM: u16 = 14;

/// How far the whole board is thrown by the strongest blast.
pub fn rumble(painter: &BoardPainter<'_>, flourishes: &[Timed<SushiFlourish>]) -> Vec2 {
    let throw = |timed: &Timed<SushiFlourish>| {
        let strength = match timed.what {
            SushiFlourish::Blast(_, Blast::Board) => 0.16,
            SushiFlourish::Blast(_, Blast::Cross { .. } | Blast::Square { radius: 2.. }) => 0.1,
            SushiFlourish::Blast(_, Blast::Square { .. }) => 0.05,
            _ => 0.0,
        };
        strength * effects::shake(timed.progress())
    };
    let thrown = flourishes.iter().map(throw).max_by(|a, b| a.abs().total_cmp(&b.abs()));
    let thrown = thrown.filter(|_| painter.allows_motion()).unwrap_or(0.0);
    painter.canvas.snapped(vec2(0.6, 0.8) * thrown * painter.layout.cell)
}

/// The board darkens while two specials swell, circle each other and draw the light in.
pub fn gather(painter: &mut BoardPainter<'_>, view: &View, cells: [Pos; 2], progress: f32) {
    let (layout, grown) = (painter.layout, ease_out(progress * 2.0));
    for (pos, _) in view.grid().iter().filter(|(_, cell)| !cell.hole) {
        painter.canvas.fill(layout.rect(pos), DUSK.faded(0.6 * grown));
    }
    let moved =
        if painter.allows_motion() && painter.detail == Detail::Full { progress } else { 0.0 };
    let middle = layout.centre(cells[0]).midpoint(layout.centre(cells[1]));
    let light = Pose::new(middle, layout.cell * WAVE);
    painter.canvas.sprite(Piece::Rays, light.zoomed(1.6 * grown).turned(moved * 2.0), GOLD);
    painter.canvas.sprite(Icon::Glow, light.zoomed(0.6 + 0.8 * progress), WHITE);
    painter.canvas.sprite(Icon::Ring, light.zoomed(1.8 * (1.0 - moved)), GOLD.faded(moved * 3.0));
    for pos in cells {
        let Some(special) = view.grid().get(pos).and_then(|cell| cell.tile) else { continue };
        let arm = Vec2::from_angle(TAU * moved * moved).rotate(layout.centre(pos) - middle);
        let reach = 1.0 + 0.7 * (moved * PI).sin() - 0.6 * moved;
        let pose = Pose::new(middle + arm * reach, layout.cell * 1.5).zoomed(0.67 + 0.33 * grown);
        tile(painter.canvas, painter.settings, special, pose);
    }
}

/// A colour bomb's bolt.
pub fn ray(painter: &mut BoardPainter<'_>, from: Pos, to: Pos, progress: f32) {
    let (layout, left) = (painter.layout, 1.0 - progress);
    let (from, to) = (layout.centre(from), layout.centre(to));
    let tip = from.lerp(to, ease_out(progress * 4.0));
    for (width, colour) in [(0.2, FLAME), (0.09, WHITE)] {
        painter.canvas.line(from, tip, layout.cell * width * left, colour);
    }
    painter.canvas.sprite(Icon::Sparkle, Pose::new(tip, layout.cell).zoomed(1.3 * left), WHITE);
}

/// Striped tiles fire beams, wrapped ones a square of flame, and bombs rings of every colour.
pub fn blast(painter: &mut BoardPainter<'_>, at: Pos, blast: Blast, progress: f32) {
    let centre = painter.layout.centre(at);
    let brightness = if painter.allows_motion() { 1.0 } else { 0.6 };
    painter.canvas.clip(painter.layout.outer());
    match blast {
        Blast::Line(axis) => beams(painter, centre, &[axis], 0, progress, brightness),
        Blast::Cross { radius } => {
            beams(painter, centre, &[Axis::Row, Axis::Column], radius, progress, brightness);
        }
        Blast::Square { radius } => square(painter, centre, radius, progress, brightness),
        Blast::Board => rings(painter, centre, 22.0, progress, brightness),
        _ => rings(painter, centre, 4.0, progress, brightness),
    }
    painter.canvas.unclip();
}

/// Each is `radius` more lines wide on either side. They are painted a colour at a time, to merge.
fn beams(
    painter: &mut BoardPainter<'_>,
    centre: Vec2,
    axes: &[Axis],
    radius: u8,
    progress: f32,
    brightness: f32,
) {
    let (cell, longest) = (painter.layout.cell, painter.layout.cells().size().max_element());
    let ways = || axes.iter().map(|&axis| if axis == Axis::Row { Vec2::X } else { Vec2::Y });
    let reach = longest * ease_out(0.05 + progress * 1.6);
    let width = cell * f32::from(2 * radius + 1) * (1.0 - progress).powf(1.5);
    for (share, colour) in [(1.0, FLAME.faded(0.8)), (0.8, GOLD.into()), (0.45, WHITE.into())] {
        for along in ways() {
            let size = along * 2.0 * reach + along.perp().abs() * width * share;
            let area = Rect::around(centre, size);
            painter.canvas.fill(area, colour.faded(brightness));
        }
    }
    for along in ways() {
        for index in 0..SPARKLES_IN_BEAM * (u16::from(radius) + 1) {
            let chance = |salt| 2.0 * effects::noise(along + f32::from(index), salt) - 1.0;
            let aside = chance(1) * cell * (f32::from(radius) + 0.3 + 0.5 * progress);
            let pose = Pose::new(centre + along * reach * chance(0) + along.perp() * aside, cell);
            painter.canvas.sprite(Icon::Sparkle, pose.zoomed(0.7 * (1.0 - progress)), WHITE);
        }
    }
    let flash = Pose::new(centre, cell * WAVE).zoomed((0.7 + f32::from(radius)) * (1.0 - progress));
    painter.canvas.sprite(Icon::Sparkle, flash, WHITE.faded(brightness));
}

fn square(
    painter: &mut BoardPainter<'_>,
    centre: Vec2,
    radius: u8,
    progress: f32,
    brightness: f32,
) {
    let (cell, left) = (painter.layout.cell, 1.0 - progress);
    let side = cell * f32::from(2 * radius + 1) * (0.35 + 0.65 * ease_out(progress * 2.0));
    let (area, light) = (Rect::square(centre, side), Pose::new(centre, cell * WAVE));
    let light = light.zoomed(side / light.side);
    painter.canvas.with_opacity(brightness * (2.0 * left).min(1.0), |canvas| {
        canvas.rounded(area, cell * 0.45, AMBER.faded(0.9 * left));
        canvas.outline(area, cell * 0.45, cell * 0.16, FLAME);
        canvas.sprite(Piece::Rays, light.zoomed(1.3), WHITE.faded(1.3 * left));
        canvas.sprite(Icon::Glow, light.zoomed(1.2 * left), WHITE);
    });
}

/// `reach` is their width at the end, in cells.
fn rings(painter: &mut BoardPainter<'_>, centre: Vec2, reach: f32, progress: f32, brightness: f32) {
    const RINGS: u8 = 4;
    let (light, left) = (Pose::new(centre, painter.layout.cell * WAVE), 1.0 - progress);
    let light = light.zoomed(reach / WAVE * ease_out(0.05 + progress));
    painter.canvas.sprite(Piece::Rays, light, WHITE.faded(1.4 * left * brightness));
    for ring in 0..RINGS {
        let colour = painter.settings.hue(ring.into()).faded(2.0 * left * brightness);
        painter.canvas.sprite(Icon::Ring, light.zoomed(0.78_f32.powi(ring.into())), colour);
    }
}
