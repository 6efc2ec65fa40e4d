//! A pair's show: its path is drawn, its animals leap in a shower of petals, and its points fly home.

use std::f32::consts::TAU;

use arcade::{
    game_kit::{GoalMark, Loudness, Timed, ease_out},
    games::onet::{Link, OnetTile},
    palette::{Rgb, WHITE},
};
use glam::{Vec2, vec2};
use grid_core::Pos;

use super::{
    art::{Art, BARK, BLOSSOMS},
    paths::Route,
    tiles,
    timing::{arch, phase, pop},
};
use crate::{
    art::Icon,
    board::{BoardPainter, Detail, effects::noise},
    canvas::{Faded, Pose, Rect, TextStyle},
};

/// The moments of the show, as shares of it.
const PATH_DRAWN: f32 = 0.14;
const TILES_GONE: f32 = 0.3;
const PATH_THINS: f32 = 0.38;
const PATH_GONE: f32 = 0.58;
const ANIMALS_GONE: f32 = 0.62;
/// Points could not be read in a smaller cell.
const SMALLEST_LABELLED_CELL: f32 = 24.0;

/// How big the show is.
struct Flourish {
    colour: Rgb,
    petals: u16,
    /// How far they fly, in cells.
    reach: f32,
    butterflies: u16,
    sunflowers: u16,
}

impl Flourish {
    fn of(loudness: Loudness) -> Self {
        let (colour, petals, reach, butterflies, sunflowers) = match loudness {
            Loudness::Quiet => (0xff7a1a, 7, 0.9, 0, 1),
            Loudness::Good => (0xff4f6e, 11, 1.3, 0, 2),
            Loudness::Great => (0xf032a8, 15, 1.8, 1, 3),
            Loudness::Superb => (0x9a3cf0, 22, 2.5, 3, 5),
        };
        Self { colour: Rgb::hex(colour), petals, reach, butterflies, sunflowers }
    }
}

pub fn paint(painter: &mut BoardPainter<'_>, link: &Timed<Link>) {
    let (Link { path, kind, loudness, .. }, progress) = (link.what, link.progress());
    let (layout, flourish) = (painter.layout, Flourish::of(loudness));
    ribbon(painter, &Route::new(&layout, path.corners()), flourish.colour, progress);
    for (end, lean) in <[Pos; 2]>::from(path.ends()).into_iter().zip([-1.0, 1.0]) {
        let (tile, gone) = (layout.pose(end), phase(progress, PATH_DRAWN, TILES_GONE));
        if !painter.allows_motion() {
            if gone < 1.0 {
                painter.canvas.sprite(Art::Tile, tile, tiles::SUNLIT);
                tiles::animal(painter.canvas, kind, tiles::on_face(tile), WHITE);
            }
            continue;
        }
        painter.canvas.sprite(Art::Tile, tile.zoomed(pop(1.0 - gone)), tiles::SUNLIT);
        shower(painter, tile, &flourish, phase(progress, PATH_DRAWN, 1.0));
        let leap = phase(progress, PATH_DRAWN / 2.0, ANIMALS_GONE);
        let mut animal = tiles::on_face(tile).turned(lean * 0.6 * leap);
        animal.centre += vec2(0.3 * lean * leap, -0.65 * arch(0.8 * leap)) * layout.cell;
        let zoom = (1.0 + 0.4 * arch(leap)) * (1.0 - phase(leap, 0.7, 1.0));
        tiles::animal(painter.canvas, kind, animal.zoomed(zoom), WHITE);
    }
    if painter.allows_motion() && painter.detail == Detail::Full {
        harvest(painter, layout.centre(path.ends().1), flourish.sunflowers, progress);
    }
}

/// It thins instead of fading, so that its joints do not show through.
fn ribbon(painter: &mut BoardPainter<'_>, route: &Route, colour: Rgb, progress: f32) {
    let width = painter.layout.cell * 0.25 * (1.0 - phase(progress, PATH_THINS, PATH_GONE));
    if width <= 0.0 {
        return;
    }
    let drawn = if painter.allows_motion() { ease_out(progress / PATH_DRAWN) } else { 1.0 };
    let points = Vec::from_iter(route.up_to(route.length() * drawn));
    for (share, colour) in [(1.0, colour.mix(BARK, 0.65)), (0.76, colour), (0.26, WHITE)] {
        painter.canvas.path(&points, width * share, colour);
    }
}

fn shower(painter: &mut BoardPainter<'_>, tile: Pose, flourish: &Flourish, progress: f32) {
    if progress <= 0.0 {
        return;
    }
    let (out, left) = (ease_out(progress), 1.0 - phase(progress, 0.6, 1.0));
    let ring = tile.zoomed(0.6 + flourish.reach * out);
    painter.canvas.sprite(Icon::Ring, ring, WHITE.faded(1.0 - phase(progress, 0.1, 0.5)));
    for index in 0..flourish.petals {
        let chance = noise(tile.centre, index);
        let way = Vec2::from_angle(TAU * (f32::from(index) + chance) / f32::from(flourish.petals));
        let flown =
            way * flourish.reach * (0.5 + 0.5 * chance) * out + Vec2::Y * 0.5 * progress.powi(2);
        let pose = tile.part(flown, 0.3).zoomed(left).turned(TAU * chance + 5.0 * progress);
        painter.canvas.sprite(Art::Petal, pose, BLOSSOMS[usize::from(index) % BLOSSOMS.len()]);
    }
    for index in 0..flourish.butterflies {
        let sideways = 2.0 * noise(tile.centre, 100 + index) - 1.0;
        let flown = vec2(sideways, -0.7 - 0.2 * f32::from(index)) * flourish.reach * progress;
        let wings = 0.65 + 0.35 * (progress * 30.0 + f32::from(index)).cos();
        let pose = tile.part(flown, 0.5).zoomed(left).stretched(wings, 1.0).turned(0.6 * sideways);
        let colour = BLOSSOMS[(2 + usize::from(index)) % BLOSSOMS.len()];
        painter.canvas.sprite(Art::Butterfly, pose, colour);
    }
}

/// Sunflowers fly to the score, one after another.
fn harvest(painter: &mut BoardPainter<'_>, from: Vec2, count: u16, progress: f32) {
    let Some(score) = painter.counters.of_goal(GoalMark::SCORE.index) else { return };
    for index in 0..count {
        let start = TILES_GONE + 0.04 * f32::from(index);
        let flight = phase(progress, start, start + 0.54);
        if flight > 0.0 && flight < 1.0 {
            let bow = (score - from).perp() * 0.2 * (noise(from, index) - 0.5) * arch(flight);
            let pose = Pose::new(from.lerp(score, flight * flight) + bow, 26.0);
            painter.canvas.sprite(
                Art::Sunflower,
                pose.zoomed(pop(4.0 * flight)).turned(4.0 * flight),
                WHITE,
            );
        }
    }
}

/// What the pair scored, within an empty cell. It waits for any tile to slide out from under it.
pub fn points(
    painter: &mut BoardPainter<'_>,
    link: &Timed<Link>,
    mut tiles: impl Iterator<Item = OnetTile>,
) {
    let (Link { points, points_at, loudness, .. }, cell) = (link.what, painter.layout.cell);
    let is_legible = painter.detail == Detail::Full && cell >= SMALLEST_LABELLED_CELL;
    let Some(place) = points_at.filter(|_| is_legible) else { return };
    let centre = painter.layout.centre(place);
    let is_in_the_way =
        |tile: OnetTile| painter.layout.centre(tile.spot).distance(centre) < 0.9 * cell;
    if link.progress() < TILES_GONE || tiles.any(is_in_the_way) {
        return;
    }
    let text = format!("+{}", painter.language.number(points.into()));
    let label = Rect::around(centre, vec2(0.96, 0.5) * cell);
    let style = TextStyle::bold(0.35 * cell).centred().colour(WHITE);
    let colour = Flourish::of(loudness).colour.mix(BARK, 0.4);
    painter.canvas.begin_layer();
    painter.canvas.with_opacity(1.0 - phase(link.progress(), 0.85, 1.0), |canvas| {
        canvas.rounded(label, label.h / 2.0, colour);
        canvas.text(&text, label, style);
    });
}
