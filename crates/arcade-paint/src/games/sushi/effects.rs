//! Bursts, crumbs and points: each flourish but the blasts.

use std::f32::consts::{PI, TAU};

use arcade::{
    game_kit::{Timed, ease_out},
    games::sushi::{Obstacle, SushiFlourish, SushiPresenter},
    palette::{Rgb, WHITE},
    sorting::sort_by_key,
};
use glam::{Vec2, vec2};
use grid_core::Pos;
use match3::{Tile, View};

use super::{
    art::Piece,
    blasts, marks,
    tiles::{AMBER, tile, zoom_on},
};
use crate::{
    art::Icon,
    board::{BoardPainter, effects},
    canvas::{Faded, Pose},
};

const WASABI: Rgb = Rgb::hex(0x62a81e);
const JELLY: Rgb = Rgb::hex(0xf0469f);
const WOOD: Rgb = Rgb::hex(0x8a4a1c);
const IRON: Rgb = Rgb::hex(0x596377);

/// Blasts go over what they burst, and points over all.
pub fn paint_all(painter: &mut BoardPainter<'_>, presenter: &SushiPresenter) {
    let height = |flourish: &&Timed<SushiFlourish>| match flourish.what {
        SushiFlourish::Points(..) => 2,
        SushiFlourish::Blast(..) | SushiFlourish::Ray(..) | SushiFlourish::Gather(..) => 1,
        _ => 0,
    };
    let mut flourishes = Vec::from_iter(presenter.flourishes());
    sort_by_key(&mut flourishes, height);
    flourishes.into_iter().for_each(|flourish| paint(painter, presenter.view(), flourish));
}

fn paint(painter: &mut BoardPainter<'_>, view: &View, flourish: &Timed<SushiFlourish>) {
    let (progress, layout) = (flourish.progress(), painter.layout);
    match flourish.what {
        SushiFlourish::Burst(at, gone) => {
            let colour = gone.kind().map_or(AMBER, |kind| painter.settings.hue(kind.index()));
            tile(painter.canvas, painter.settings, gone, layout.pose(at).zoomed(pop(progress)));
            effects::burst(painter, layout.centre(at), colour, progress);
        }
        SushiFlourish::Blast(at, blast) => blasts::blast(painter, at, blast, progress),
        SushiFlourish::Ray(from, to) => blasts::ray(painter, from, to, progress),
        SushiFlourish::Gather(a, b) => blasts::gather(painter, view, [a, b], progress),
        SushiFlourish::Made(at) => {
            let (pose, left) = (layout.pose(at), 1.0 - progress);
            painter.canvas.sprite(
                Icon::Ring,
                pose.zoomed(1.0 + 1.2 * left * left),
                AMBER.faded(left * 3.0),
            );
            painter.canvas.sprite(
                Icon::Sparkle,
                pose.zoomed(1.9 * left * left).turned(progress),
                WHITE,
            );
        }
        SushiFlourish::Crack(at, obstacle) => {
            let (colour, shape) = match obstacle {
                Obstacle::Jelly => (JELLY, Vec2::ONE),
                Obstacle::Crate => (WOOD, vec2(2.2, 0.6)),
                Obstacle::Lock => (IRON, vec2(1.2, 0.7)),
            };
            shards(painter, at, colour, shape, progress);
        }
        SushiFlourish::Splat(at) => {
            painter.canvas.sprite(Piece::Wasabi, layout.pose(at).zoomed(pop(progress)), WHITE);
            shards(painter, at, WASABI, Vec2::ONE, progress);
        }
        SushiFlourish::Spread { from, to, tile } => {
            spread(painter, view, [from, to], tile, progress)
        }
        SushiFlourish::Points(at, points) => {
            effects::points(painter, layout.centre(at), points, progress);
        }
        SushiFlourish::Refused(at) => marks::refusal(painter, at, progress),
    }
}

/// A zoom that swells a little, and then shrinks to nothing.
fn pop(progress: f32) -> f32 {
    ((1.0 + 4.0 * progress) * (1.0 - progress * 1.4)).max(0.0)
}

/// Bits of a shape that are thrown up, and fall.
fn shards(painter: &mut BoardPainter<'_>, at: Pos, colour: Rgb, shape: Vec2, progress: f32) {
    const COUNT: u16 = 6;
    let (centre, cell) = (painter.layout.centre(at), painter.layout.cell);
    if !painter.allows_motion() {
        return painter.canvas.sprite(
            Icon::Ring,
            painter.layout.pose(at),
            colour.faded(1.0 - progress),
        );
    }
    for index in 0..COUNT {
        let chance = effects::noise(centre, index);
        let way = Vec2::from_angle(TAU * (f32::from(index) + chance) / f32::from(COUNT));
        let flown =
            way * (0.3 + 0.6 * ease_out(progress)) + Vec2::Y * progress * (1.7 * progress - 0.8);
        let pose = Pose::new(centre + flown * cell, cell * 0.22).stretched(shape.x, shape.y);
        let pose = pose.zoomed(1.0 - progress.powi(3)).turned(TAU * (chance + progress));
        painter.canvas.sprite(Piece::Shard, pose, colour.mix(WHITE, 0.25 * chance));
    }
}

/// A bud of wasabi leaps across and swells, while the tile under it shrinks away.
fn spread(
    painter: &mut BoardPainter<'_>,
    view: &View,
    [from, to]: [Pos; 2],
    eaten: Option<Tile>,
    progress: f32,
) {
    let layout = painter.layout;
    let mut pose = layout.pose(to).zoomed(view.grid().get(to).map_or(1.0, zoom_on));
    if let Some(eaten) = eaten {
        tile(painter.canvas, painter.settings, eaten, pose.zoomed(1.0 - progress * progress));
    }
    if painter.allows_motion() {
        let ring = pose.zoomed(0.8 + 1.4 * ease_out(progress));
        painter.canvas.sprite(Icon::Ring, ring, WASABI.faded(2.0 * (1.0 - progress)));
        let bulge = 0.45 * (progress * PI).sin();
        pose.centre = layout.centre(from).lerp(pose.centre, ease_out(progress * 1.3));
        pose = pose.stretched(1.0 + bulge, 1.0 + bulge * (progress * TAU).cos());
        shards(painter, to, WASABI, Vec2::ONE, progress);
    }
    painter.canvas.sprite(Piece::Wasabi, pose.zoomed(0.4 + 0.6 * ease_out(progress)), WHITE);
}
