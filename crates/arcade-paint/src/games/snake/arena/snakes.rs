//! A seat's snake. Beside its colour, it has a pattern of its own and wears its number.

use std::f32::consts::TAU;

use arcade::{
    game_kit::ease_out,
    games::snake::{ArenaScene, Entrant, Mood, Skin},
    palette::{Rgb, WALL, WHITE},
    text::Phrase,
};
use glam::{Vec2, vec2};
use grid_core::Named;
use snake::arena::Arena;

use super::super::{
    art::Art,
    body::{self, Livery},
    expression,
    face::Face,
    flourishes, portals,
    spine::Spine,
    view::DARK,
};
use crate::{
    art::{Icon, angle_of, unit_vector},
    board::{BoardPainter, Detail, effects},
    canvas::{Faded, Pose, Rect, TextStyle},
};

/// How far behind the head the number sits, in cells.
const BADGE_PLACE: f32 = 1.05;
/// On smaller cells a number cannot be read.
const SMALLEST_BADGE_CELL: f32 = 10.0;
/// The type of the tag that points a snake out.
const TAG_TEXT: f32 = 15.0;

/// Paints its body, and returns its face.
pub fn paint(
    painter: &mut BoardPainter<'_>,
    arena: &Arena,
    entrant: &Entrant,
    seconds: f32,
) -> Face {
    let Entrant { seat, ref figure, progress, melted, .. } = *entrant;
    let mut spine = Spine::of_figure(figure, arena.board(), painter.layout, progress);
    // Each blinks in its own time.
    let seconds = if painter.allows_motion() { seconds + 0.61 * f32::from(seat.0) } else { 0.0 };
    let mut face = expression::face(painter, figure, &spine, seconds);
    spine.girth = 1.0 - melted * melted;
    face.cell *= spine.girth;

    let colour = colour_of(painter, entrant).mix(WALL, if entrant.is_alive() { 0.0 } else { 0.35 });
    // There is one seat more than there are skins, and its snake is plain.
    let pattern = Skin::ALL.get(seat.index()).map(|&it| (Art::Marking(it), colour.mix(DARK, 0.45)));
    body::paint_on_board(painter, &spine, &face, Livery { colour, pattern });

    if melted == 0.0 && spine.cell >= SMALLEST_BADGE_CELL && spine.tail - spine.head >= BADGE_PLACE
    {
        badge(painter, entrant, Pose::new(spine.point(spine.head + BADGE_PLACE), spine.cell));
    }
    face
}

/// What is painted over all the snakes.
pub fn marks(
    painter: &mut BoardPainter<'_>,
    scene: ArenaScene<'_>,
    entrant: &Entrant,
    face: &Face,
    seconds: f32,
) {
    let (board, figure) = (scene.arena.board(), &entrant.figure);
    let moving =
        |progress: Option<f32>| progress.filter(|_| painter.allows_motion()).unwrap_or(1.0);
    let (recoil, ending) = (moving(figure.recoil), moving(scene.ending()));
    if let Some(hit) = entrant.hit.filter(|_| entrant.melted < 0.6) {
        flourishes::crash(painter, flourishes::spot_within(board.size(), hit), face, recoil);
    }
    match figure.mood {
        Mood::Dazed if entrant.melted > 0.0 => {
            effects::burst(painter, face.centre, colour_of(painter, entrant), entrant.melted);
        }
        Mood::Dazed => {}
        Mood::Proud => flourishes::crown(painter, face, ending),
        _ if entrant.is_local => {
            let is_open = |pos| !scene.arena.is_closed(pos);
            portals::way_out(painter, board, figure, is_open);
        }
        _ => {}
    }
    if entrant.is_introduced && painter.detail == Detail::Full {
        introduce(painter, scene, entrant, face, seconds);
    }
}

fn colour_of(painter: &BoardPainter<'_>, entrant: &Entrant) -> Rgb {
    painter.settings.hue(entrant.colour.into())
}

/// The seat's number. A person's own is dark on white, so that it is found at a glance.
fn badge(painter: &mut BoardPainter<'_>, entrant: &Entrant, pose: Pose) {
    // A black one would look like a portal's.
    let shade = colour_of(painter, entrant).mix(DARK, 0.62);
    let (ground, ink) = if entrant.is_local { (WHITE, DARK) } else { (shade, WHITE) };
    painter.canvas.disc(pose.centre, pose.side * 0.4, shade);
    painter.canvas.disc(pose.centre, pose.side * 0.35, ground);
    let style = TextStyle::bold(pose.side * 0.64).centred().colour(ink);
    let number = (entrant.seat.index() + 1).to_string();
    painter.canvas.text(&number, Rect::square(pose.centre, pose.side), style);
}

/// A ring round the snake, an arrow the way that it will go, and a tag beside it.
fn introduce(
    painter: &mut BoardPainter<'_>,
    scene: ArenaScene<'_>,
    entrant: &Entrant,
    face: &Face,
    seconds: f32,
) {
    let (head, way) = (Pose::new(face.centre, face.cell), entrant.figure.next_way);
    let (neck, pulse) = (head.part(-0.7 * face.way, 1.0), (seconds * 1.4).fract());
    let ring = neck.part(Vec2::ZERO, 3.9);
    painter.canvas.sprite(Icon::Ring, ring, WHITE);
    painter.canvas.sprite(
        Icon::Ring,
        ring.zoomed(1.0 + 0.5 * ease_out(pulse)),
        WHITE.faded(1.0 - pulse),
    );
    let arrow = head.part(unit_vector(way) * (2.0 + 0.15 * (seconds * TAU).sin()), 0.9);
    painter.canvas.sprite(Icon::Arrow, arrow.turned(angle_of(way)), WHITE);

    let words = match scene.is_one_persons() {
        true => painter.language.say(Phrase::ArenaYou).into(),
        false => painter.language.count(Phrase::ArenaSeat, u64::from(entrant.seat.0) + 1),
    };
    let style = TextStyle::bold(TAG_TEXT.max(0.6 * head.side)).centred().colour(DARK);
    let height = 1.2 * style.line_height();
    let size = vec2(painter.canvas.text_width(&words, style) + height, height);
    let (board, facing) = (painter.layout.outer(), entrant.figure.facing);
    let across = unit_vector(facing).perp();
    let inwards = across * across.dot(board.centre() - neck.centre).signum();
    // The countdown has the middle of the board, but the margin at its sides is too narrow for words.
    let side = if facing.is_horizontal() { -inwards } else { inwards };
    let tag =
        Rect::around(neck.centre + side * (size / 2.0 + 0.75 * head.side), size).kept_within(board);
    painter.canvas.rounded(tag, height / 2.0, WHITE);
    painter.canvas.text(&words, tag, style);
}
