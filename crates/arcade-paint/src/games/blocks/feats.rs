//! The big shows, which play behind the blocks. A four blasts sideways, a spin whirls, a perfect
//! clear brings fireworks, and a new level climbs the well.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use arcade::{
    game_kit::{Timed, ease_out},
    games::blocks::{BlocksFlourish, Deed, block_colour},
    palette::{Rgb, WHITE},
    text::Phrase,
};
use glam::{Vec2, vec2};
use grid_core::Pos;

use super::{art::Art, glow, pieces, well::Well};
use crate::{
    art::Icon,
    board::{BoardPainter, Detail, effects::noise},
    canvas::{Faded, Ink, Pose, Rect, TextStyle},
};

const ROCKETS: u16 = 10;
const SPARKS: u16 = 18;
/// The share of a perfect clear's show that one rocket takes.
const ROCKET_LIFE: f32 = 0.45;

pub fn paint(painter: &mut BoardPainter<'_>, show: &Timed<BlocksFlourish>, well: &Well) {
    let (progress, layout) = (show.progress(), painter.layout);
    match show.what {
        BlocksFlourish::Cleared { deed: Deed::Perfect, .. } => {
            if painter.allows_motion() {
                rainbow(painter, progress);
                fireworks(painter, progress);
            }
            let words = painter.language.say(Phrase::PerfectClear);
            in_lights(painter, words, 1.9, 0.45, Deed::Perfect.colour(), progress);
        }
        BlocksFlourish::LevelUp(level) => {
            if painter.allows_motion() {
                climb(painter, well.neon, progress);
            }
            let words = format!("{} {level}", painter.language.say(Phrase::Level));
            in_lights(painter, &words, 1.6, 0.22, well.neon, progress);
        }
        _ if !painter.allows_motion() => {}
        BlocksFlourish::Cleared { deed: Deed::Four, centre } => {
            blast(painter, layout.centre(centre).y, progress);
        }
        BlocksFlourish::Cleared { deed: Deed::Spin, centre } => {
            whirl(painter, layout.centre(centre), progress);
        }
        BlocksFlourish::RowCleared { y, blocks, deed: Deed::Four } => {
            for (x, block) in (0..).zip(blocks.iter()) {
                debris(painter, Pos::new(x, y), block_colour(painter.settings, block), progress);
            }
        }
        _ => {}
    }
}

/// How far a show may spread.
fn stage(painter: &BoardPainter<'_>) -> Rect {
    match painter.detail {
        Detail::Miniature => painter.layout.outer(),
        _ => painter.canvas.room(),
    }
}

/// A beam across the whole city, and columns of light that shoot up the well.
fn blast(painter: &mut BoardPainter<'_>, y: f32, progress: f32) {
    let (stage, cells, cell) = (stage(painter), painter.layout.cells(), painter.layout.cell);
    let (canvas, gold, left) = (&mut *painter.canvas, Deed::Four.colour(), 1.0 - progress);
    for (index, column) in (0..).zip(cells.columns(painter.layout.shape.size.width.into(), 0.0)) {
        let height =
            (y - cells.y) * (0.55 + 0.45 * noise(Vec2::ONE, index)) * ease_out(3.0 * progress);
        let shaft = Rect { y: y - height, h: height, ..column }.padded(0.5 * cell * progress, 0.0);
        canvas.gradient(shaft, gold.faded(0.0), gold.faded(0.75 * left));
    }
    let (middle, height) = (vec2(cells.centre().x, y), 4.0 * cell * left.powi(3));
    let beam = Rect::around(middle, vec2(2.0 * stage.w, height)).intersection(stage);
    glow::spot(canvas, beam.padded(-stage.w, -cell * left), gold.faded(1.2 * left));
    canvas.fill(beam.padded(0.0, 0.4 * height), WHITE.mix(gold, progress));
}

/// A block that a four throws out of the well.
fn debris(painter: &mut BoardPainter<'_>, pos: Pos, colour: Rgb, progress: f32) {
    let (layout, seed) = (painter.layout, vec2(pos.x.into(), pos.y.into()));
    let start = layout.centre(pos);
    let outwards = (start.x - layout.cells().centre().x).signum();
    let speed = vec2(outwards * (5.0 + 11.0 * noise(seed, 0)), -4.0 - 11.0 * noise(seed, 1));
    let flown = speed * ease_out(progress) + vec2(0.0, 7.0 * progress * progress);
    let pose = Pose::new(start + flown * layout.cell, layout.cell);
    let pose = pose.zoomed(0.8 * (1.0 - progress.powi(3))).turned(speed.x * progress);
    pieces::glass(painter.canvas, pose, colour, 1.0);
}

/// A vortex that opens round the piece, and flings sparks along its arms.
fn whirl(painter: &mut BoardPainter<'_>, centre: Vec2, progress: f32) {
    let (cell, colour, open) = (painter.layout.cell, Deed::Spin.colour(), ease_out(progress));
    let (room, left) = (stage(painter).w, 1.0 - progress);
    let pose = Pose::new(centre, (12.0 * cell).min(room));
    // A turned sprite is not cut, so a miniature keeps it small.
    let most = if painter.detail == Detail::Miniature { 0.3 } else { 1.25 };
    let canvas = &mut *painter.canvas;
    let vortex = pose.zoomed(most * (0.35 + 0.65 * open)).turned(-0.8 * TAU * open);
    glow::spot(canvas, Rect::square(centre, pose.side * most), colour.faded(left));
    canvas.sprite(Art::Vortex, vortex, colour.faded(1.1 * left));
    for spark in 0..2 * SPARKS {
        let share = f32::from(spark) / f32::from(2 * SPARKS);
        let way = Vec2::from_angle(3.0 * TAU * share - 0.8 * TAU * open);
        let place = centre + way * most * pose.side * (0.25 + 0.45 * share) * open;
        let pose = Pose::new(place, 0.8 * cell).zoomed(1.0 - progress * progress);
        canvas.sprite(Icon::Sparkle, pose, colour.mix(WHITE, share));
    }
}

/// Waves of colour that run up the empty well.
fn rainbow(painter: &mut BoardPainter<'_>, progress: f32) {
    let (layout, size) = (painter.layout, painter.layout.shape.size);
    for pos in size.positions() {
        let from_middle = (f32::from(pos.x) + 0.5 - f32::from(size.width) / 2.0).abs();
        let rows_up = f32::from(size.height) - f32::from(pos.y) + from_middle;
        let phase = 4.0 * progress + 0.3 - 1.6 * rows_up / f32::from(size.height);
        if (0.0..1.0).contains(&phase) {
            let (colour, swell) = (painter.settings.hue(rows_up as usize / 2), (PI * phase).sin());
            // Stars, so that nobody takes them for blocks.
            painter.canvas.sprite(Icon::Sparkle, layout.pose(pos).zoomed(swell), colour);
        }
    }
}

fn fireworks(painter: &mut BoardPainter<'_>, progress: f32) {
    let stage = stage(painter);
    let cell = painter.layout.cell.min(stage.w / 22.0);
    for rocket in 0..ROCKETS {
        let start = (1.0 - ROCKET_LIFE) * f32::from(rocket) / f32::from(ROCKETS - 1);
        let age = (progress - start) / ROCKET_LIFE;
        if !(0.0..1.0).contains(&age) {
            continue;
        }
        // They go off at the left and at the right by turns.
        let across = 0.08 + 0.58 * f32::from(rocket % 2) + 0.26 * noise(Vec2::X, rocket);
        let centre = stage.min() + stage.size() * vec2(across, 0.25 + 0.4 * noise(Vec2::Y, rocket));
        let (colour, radius) = (painter.settings.hue(rocket.into()), 4.0 * cell * ease_out(age));
        let canvas = &mut *painter.canvas;
        glow::spot(canvas, Rect::square(centre, 5.0 * cell), colour.faded((1.0 - age).powi(2)));
        for spark in 0..SPARKS {
            let way = Vec2::from_angle(TAU * f32::from(spark) / f32::from(SPARKS));
            for (reach, whiteness) in [(1.0, 0.6), (0.82, 0.2), (0.66, 0.0), (0.4, 0.3)] {
                let place = centre + way * radius * reach + vec2(0.0, cell * age * age);
                let pose = Pose::new(place, 0.8 * cell).zoomed(reach * (1.0 - age.powi(3)));
                canvas.sprite(Icon::Sparkle, pose, colour.mix(WHITE, whiteness));
            }
        }
    }
}

/// A line of light that runs up the well, with arrows behind it.
fn climb(painter: &mut BoardPainter<'_>, colour: Rgb, progress: f32) {
    let (cells, cell, canvas) = (painter.layout.cells(), painter.layout.cell, &mut *painter.canvas);
    let (y, left) = (cells.max().y - cells.h * ease_out(1.3 * progress), 1.0 - progress);
    let wake = Rect { y, h: 5.0 * cell, ..cells }.intersection(cells);
    canvas.gradient(wake, colour.faded(0.6 * left), colour.faded(0.0));
    canvas.fill(Rect { h: 0.1 * cell, ..wake }, WHITE.faded(left));
    canvas.clip(cells);
    for x in [cells.x + cell, cells.max().x - cell] {
        for behind in [1.0, 2.0, 3.0] {
            let pose = Pose::new(vec2(x, y + behind * cell), 1.6 * cell).turned(-FRAC_PI_2);
            canvas.sprite(Icon::Chevron, pose, colour.faded(2.0 * left / f32::sqrt(behind)));
        }
    }
    canvas.unclip();
}

/// Large words on the back of the well. `size` is in cells, and `down` a share of its height.
fn in_lights(
    painter: &mut BoardPainter<'_>,
    words: &str,
    size: f32,
    down: f32,
    colour: Rgb,
    progress: f32,
) {
    if painter.detail == Detail::Miniature {
        return;
    }
    let cells = painter.layout.cells();
    let size = size * (cells.w / 10.0).min(cells.h / 16.0);
    let area =
        Rect::around(vec2(cells.centre().x, cells.y + down * cells.h), vec2(cells.w, 2.6 * size));
    let style = TextStyle::bold(size).centred().colour(colour).outlined(Ink::Well);
    painter.canvas.begin_layer();
    let opacity = (0.4 + 10.0 * progress).min(4.0 * (1.0 - progress)).min(1.0);
    painter.canvas.with_opacity(opacity, |canvas| {
        let (clear, dark, mut band) =
            (Ink::Well.faded(0.0), Ink::Well.faded(0.9), area.padded(0.0, -0.2 * size));
        canvas.gradient(band.cut_top(0.6 * size), clear, dark);
        canvas.gradient(band.cut_bottom(0.6 * size), dark, clear);
        canvas.fill(band, dark);
        canvas.text(words, area.padded(0.05 * area.w, 0.0), style);
    });
}
