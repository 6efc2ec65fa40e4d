//! What is painted over the snake: food in flight, and the marks of a crash and of a win.

use std::f32::consts::{PI, TAU};

use arcade::{
    game_kit::{Spot, Timed, ease_out},
    games::snake::{Food, SnakeFlourish, SnakePresenter},
    palette::{DANGER, GOLD, Rgb, WHITE},
};
use glam::{Vec2, vec2};
use grid_core::{Pos, Size};
use snake::{Ending, Snake};

use super::{art::Art, face::Face, food, spine::Spine, view::DARK};
use crate::{
    art::Icon,
    board::{BoardPainter, effects},
    canvas::{Canvas, Faded, Pose},
};

const HIT: Rgb = Rgb::hex(0xe82b2b);
/// How far a crash shakes the board.
const JOLT: f32 = 5.0;
/// The share of its flourish for which food lies still, while the head comes up to it.
const BITE: f32 = 0.16;
/// So many bursts run down a snake that has won.
const FIREWORKS: u8 = 8;

/// What the snake hit. For the border, it is a spot in the hedge.
pub fn hit_spot(game: &Snake) -> Option<Spot> {
    let Some(Ending::Crashed { at, .. }) = game.ending() else { return None };
    Some(spot_within(game.board().size(), at))
}

pub fn spot_within(size: Size, at: Pos) -> Spot {
    let within = |at: i16, count: u16| f32::from(at).clamp(-0.75, f32::from(count) - 0.25);
    Spot { x: within(at.x, size.width), y: within(at.y, size.height) }
}

/// Shakes all that is painted after it, while a snake recoils from a crash.
pub fn jolt(painter: &mut BoardPainter<'_>, recoil: Option<f32>) {
    if let Some(recoil) = recoil.filter(|_| painter.allows_motion()) {
        painter.layout.origin.x += JOLT * effects::shake(recoil);
        painter.layout.origin = painter.canvas.snapped(painter.layout.origin);
    }
}

pub fn paint(painter: &mut BoardPainter<'_>, timed: &Timed<SnakeFlourish>, spine: &Spine) {
    let (progress, layout) = (timed.progress(), painter.layout);
    match timed.what {
        SnakeFlourish::Ate { food, at, points } => eaten(painter, food, at, points, progress),
        SnakeFlourish::Appeared(at) => {
            let ring = layout.pose(at).part(Vec2::ZERO, 3.0).zoomed(1.0 - 0.6 * ease_out(progress));
            painter.canvas.sprite(Icon::Ring, ring, WHITE.faded(0.9 * (1.0 - progress)));
        }
        SnakeFlourish::Vanished(at) => {
            let pose = food::pose(layout, at).zoomed(1.0 - ease_out(progress));
            painter.canvas.sprite(Art::Food(Food::GoldenApple), pose, WHITE);
        }
        SnakeFlourish::Won => {
            for index in 0..FIREWORKS {
                let share = f32::from(index) / f32::from(FIREWORKS - 1);
                let own = 2.0 * progress - share;
                if (0.0..1.0).contains(&own) {
                    effects::burst(painter, spine.point(share * spine.tail), GOLD, own);
                }
            }
        }
        SnakeFlourish::Refused | SnakeFlourish::Crashed => {}
    }
}

/// The marks of an ending, which stay under the end card.
pub fn ending(
    painter: &mut BoardPainter<'_>,
    game: &Snake,
    presenter: &SnakePresenter,
    face: &Face,
) {
    let progress = |flourish| {
        presenter.progress_of(flourish).filter(|_| painter.allows_motion()).unwrap_or(1.0)
    };
    let (crashed, won) = (progress(SnakeFlourish::Crashed), progress(SnakeFlourish::Won));
    if let Some(spot) = hit_spot(game) {
        crash(painter, spot, face, crashed);
    } else if game.ending().is_some() {
        crown(painter, face, won);
    }
}

pub fn crown(painter: &mut BoardPainter<'_>, face: &Face, progress: f32) {
    let above = vec2(0.0, -0.85 - 1.2 * (1.0 - ease_out(2.0 * progress)));
    painter.canvas.sprite(Art::Crown, Pose::new(face.centre, face.cell).part(above, 0.95), WHITE);
}

/// A flash on what was hit, and stars that circle behind the head.
pub fn crash(painter: &mut BoardPainter<'_>, hit: Spot, face: &Face, progress: f32) {
    let hit = painter.layout.pose(hit);
    let nape = Pose::new(face.centre, face.cell).part(-0.7 * face.way, 1.0);
    let settled = ease_out(2.0 * progress);
    let ring = hit.part(Vec2::ZERO, 2.0).zoomed(0.5 + settled);
    painter.canvas.sprite(Icon::Ring, ring, HIT.faded(1.0 - settled));
    painter.canvas.sprite(Art::Bump, hit.part(Vec2::ZERO, 1.15).zoomed(1.5 - 0.5 * settled), WHITE);
    for star in [0.0, 1.0, 2.0] {
        let orbit = Vec2::from_angle(TAU * (star / 3.0 + ease_out(progress))) * vec2(0.55, 0.3);
        let pose = nape.part(orbit, 0.36).zoomed(settled);
        painter.canvas.sprite(Icon::Star, pose.zoomed(1.3), DARK);
        painter.canvas.sprite(Icon::Star, pose, GOLD);
    }
}

/// Food lies still while the head comes up to it. After that, this returns how far the rest of its
/// flourish has got.
pub fn bite(painter: &mut BoardPainter<'_>, food: Food, at: Pos, progress: f32) -> Option<f32> {
    if progress < BITE {
        let pose = food::pose(painter.layout, at).zoomed(1.0 - 0.5 * progress / BITE);
        painter.canvas.sprite(Art::Food(food), pose, WHITE);
    }
    (progress >= BITE).then(|| (progress - BITE) / (1.0 - BITE))
}

fn eaten(painter: &mut BoardPainter<'_>, food: Food, at: Pos, points: u32, progress: f32) {
    let Some(progress) = bite(painter, food, at, progress) else { return };
    let pose = food::pose(painter.layout, at);
    match food {
        Food::Apple => effects::sparks(painter, pose.centre, DANGER, 6, progress),
        Food::GoldenApple => effects::burst(painter, pose.centre, GOLD, progress),
    }
    let counter = painter.counters.of_goal(0).or(painter.counters.lead);
    let counter = counter.filter(|_| painter.allows_motion());
    if let Some(counter) = counter {
        flight(painter.canvas, food, pose, counter, progress);
    }
    if counter.is_none() || food == Food::GoldenApple {
        effects::points(painter, pose.centre - vec2(0.0, pose.side), points, progress);
    }
}

/// A halo and a trail tell it from the food that still lies on the lawn.
fn flight(canvas: &mut Canvas, food: Food, from: Pose, to: Vec2, progress: f32) {
    let pose_at = |share: f32| {
        let arch = vec2(0.0, 0.8 * from.side * (share * PI).sin());
        Pose { centre: from.centre.lerp(to, share * share) - arch, ..from }
    };
    for lag in [0.03, 0.06, 0.09] {
        let sparkle = pose_at((progress - lag).max(0.0)).zoomed(0.6 - 4.0 * lag);
        canvas.sprite(Icon::Sparkle, sparkle, WHITE);
    }
    let pose = pose_at(progress);
    canvas.disc(pose.centre, pose.side * 0.42, WHITE.faded(0.85));
    canvas.sprite(Art::Food(food), pose.zoomed(0.62), WHITE);
}
