//! How the head is held, and what the face does, as the game stands.

use std::f32::consts::PI;

use arcade::{
    game_kit::ease_out,
    games::snake::{Figure, Mood},
};
use glam::Vec2;

use super::{face::Face, spine::Spine};
use crate::{
    art::unit_vector,
    board::{BoardPainter, effects},
};

/// The head's size in cells. On a huge map it outgrows that, so that it can be found.
const HEAD: f32 = 1.08;
const SMALLEST_HEAD: f32 = 7.0;
/// The share of a queued turn that the head makes at once.
const LEAN: f32 = 0.35;
/// How far the head swings when it says no, in radians.
const SHAKE: f32 = 0.75;
/// The mouth starts to open so many cells from food.
const APPETITE: f32 = 3.0;
/// In seconds: how often each comes, and how long it lasts.
const FLICK: (f32, f32) = (2.3, 0.4);
const BLINK: (f32, f32) = (3.7, 0.12);

pub fn face(painter: &BoardPainter<'_>, figure: &Figure, spine: &Spine, seconds: f32) -> Face {
    let moving = |progress: Option<f32>| progress.filter(|_| painter.allows_motion());
    let (facing, next) = (unit_vector(figure.facing), unit_vector(figure.next_way));
    let turned = LEAN + (1.0 - LEAN) * ease_out(1.0 - spine.head);
    let behind = facing.angle_to(spine.way_before()) * (1.0 - turned);
    let shake = moving(figure.shake).map_or(0.0, |it| SHAKE * effects::shake(it));
    let lean = if next == -facing { 0.0 } else { LEAN * facing.angle_to(next) };
    let way = Vec2::from_angle(behind + lean + shake).rotate(facing);

    let mut face = Face::calm(spine.point(spine.head), (spine.cell * HEAD).max(SMALLEST_HEAD), way);
    face.mood = figure.mood;
    match face.mood {
        Mood::Dazed => {
            let bump = moving(figure.recoil).map_or(0.0, |it| 1.0 - ease_out(2.0 * it));
            face.centre += facing * spine.cell * (0.3 * bump - 0.12);
            face.tongue = 0.6;
        }
        Mood::Proud => face.gape = 0.6,
        Mood::Alarmed | Mood::Refusing => {}
        Mood::Calm => {
            if let Some(food) = figure.craving {
                let to_food = (painter.layout.centre(food) - face.centre) / spine.cell;
                face.gaze = to_food.normalize_or(way);
                let is_ahead = (2.0 * face.gaze.dot(way)).clamp(0.0, 1.0);
                face.gape = (APPETITE - to_food.length()).clamp(0.0, 1.0) * is_ahead;
            }
            // The mouth shuts as the head reaches what it has just eaten.
            if figure.bulges.contains(&0) {
                face.gape = face.gape.max(ease_out(spine.head));
            }
            if face.gape == 0.0 {
                face.tongue = now_and_then(seconds, FLICK);
                face.is_blinking = next == facing && now_and_then(seconds, BLINK) > 0.0;
            }
        }
    }
    if next != facing {
        face.gaze = next;
    }
    face
}

/// Rises to 1 and falls again at the end of each period. It is 0 for the rest of it.
fn now_and_then(seconds: f32, (period, length): (f32, f32)) -> f32 {
    let into = seconds % period - (period - length);
    if into > 0.0 { (into / length * PI).sin() } else { 0.0 }
}
