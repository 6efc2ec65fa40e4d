//! The guided first move: a hand that shows it, and its words and keys in the callout's place.

use std::f32::consts::PI;

use arcade::{
    LessonView,
    game_kit::{Cue, ease_out},
    input::Target,
    palette::WHITE,
    sorting::sort_by,
};
use glam::{Vec2, vec2};

use super::{key_caps, plan::Plan};
use crate::{
    art::{Hand, Icon},
    canvas::{Canvas, FINGER, Faded, Pose, Rect, TextStyle},
    screens::{
        painter::ScreenPainter,
        surfaces::{self, Enamel, LIP, SHADOW},
    },
};

/// The time of one tap, or of half a drag.
const STROKE_SECONDS: f32 = 0.9;
const HAND: f32 = 72.0;
const KEY_ZOOM: f32 = 1.7;
const PADDING: f32 = 8.0;

pub fn paint(painter: &mut ScreenPainter<'_>, lesson: &LessonView, plan: &Plan) {
    let cell_place =
        |cell| Rect::square(plan.board.centre(cell), plan.board.cell.max(30.0)).inset(-2.0);
    let places = Vec::from_iter(lesson.cue.cells().into_iter().map(cell_place));
    match lesson.cue {
        Cue::Swap { others, .. } => {
            dim_all_but(painter.canvas, &[&places, &others.map(cell_place)[..]].concat())
        }
        _ if lesson.controls.is_empty() => dim_all_but(painter.canvas, &places),
        _ => {}
    }
    // The keys beside the words become buttons too, so the real ones are found first.
    let targets = lesson.controls.iter().map(|&control| Target::Control(control));
    let buttons = Vec::from_iter(targets.filter_map(|target| painter.canvas.point_of(target)));
    let keys = words(painter, lesson, plan.callout);
    let strokes = painter.motion.scenery_seconds() / STROKE_SECONDS;
    let (canvas, board) = (&mut *painter.canvas, plan.board);
    for place in places {
        canvas.outline(place.inset(-2.0), place.w * 0.16, 9.0, SHADOW.faded(0.6));
        canvas.outline(place, place.w * 0.14, 5.0, Enamel::GOLD.face);
    }
    match lesson.cue {
        Cue::Tap(cell) => tap(canvas, &[board.centre(cell)], strokes),
        Cue::TapBoth(first, second) => {
            tap(canvas, &[first, second].map(|it| board.centre(it)), strokes)
        }
        Cue::Drag(from, to) | Cue::Swap { from, to, .. } => {
            drag(canvas, board.centre(from), board.centre(to), strokes / 2.0)
        }
        Cue::Press => {
            tap(canvas, if buttons.is_empty() { keys.as_slice() } else { &buttons }, strokes)
        }
    }
}

fn dim_all_but(canvas: &mut Canvas, places: &[Rect]) {
    let screen = canvas.screen();
    let edges = |axis: usize| {
        let sides = places.iter().chain([&screen]).flat_map(|it| [it.min()[axis], it.max()[axis]]);
        let mut edges = Vec::from_iter(sides);
        sort_by(&mut edges, f32::total_cmp);
        edges
    };
    let (across, down) = (edges(0), edges(1));
    for (x, y) in across.windows(2).flat_map(|x| down.windows(2).map(move |y| (x, y))) {
        let patch = Rect::between(vec2(x[0], y[0]), vec2(x[1], y[1]));
        if !places.iter().any(|place| place.contains(patch.centre())) {
            canvas.fill(patch, SHADOW.faded(0.55));
        }
    }
}

/// Returns the foot of the keys, if there are any.
fn words(painter: &mut ScreenPainter<'_>, lesson: &LessonView, place: Rect) -> Option<Vec2> {
    let (words, triggers) = (&lesson.legend.label, &lesson.legend.triggers);
    let caps = vec2(key_caps::width(painter, triggers), key_caps::HEIGHT);
    let is_band = place.h < 110.0;
    let zoom = KEY_ZOOM.min(place.w * if is_band { 0.4 } else { 0.85 } / caps.x.max(1.0));
    let keys = if triggers.is_empty() { Vec2::ZERO } else { caps * zoom + PADDING };

    let style =
        TextStyle::bold(if is_band { 18.0 } else { 21.0 }).centred().colour(Enamel::GOLD.ink);
    let text = painter.canvas.paragraph_height(words, place.w - 4.0 * PADDING, style);
    let height = if is_band { place.h } else { text + keys.y + 3.0 * PADDING + LIP };
    let area = place.narrowed(420.0).lowered(height.min(place.h));
    let mut face = surfaces::plaque(painter.canvas, area, Enamel::GOLD).padded(PADDING, 2.0);
    let keys =
        if is_band { face.cut_right(keys.x) } else { face.cut_bottom(keys.y + PADDING / 2.0) };
    painter.canvas.text(words, face, style);

    let mark = painter.canvas.mark();
    key_caps::paint(painter, triggers, Rect::around(keys.centre(), caps));
    painter.canvas.zoom_since(mark, keys.centre(), zoom, 0.0);
    if !triggers.is_empty() && lesson.cue == Cue::Press {
        let width = (caps.x * zoom).max(FINGER * lesson.controls.len() as f32);
        let places =
            Rect::around(keys.centre(), vec2(width, FINGER)).columns(lesson.controls.len(), 0.0);
        for (&control, place) in lesson.controls.iter().zip(places) {
            painter.canvas.add_button(place, Target::Control(control));
        }
    }
    (!triggers.is_empty()).then(|| keys.centre() + vec2(0.0, caps.y * zoom * 0.4))
}

/// Each point in turn, round and round.
fn tap(canvas: &mut Canvas, points: &[Vec2], strokes: f32) {
    let point = |stroke: usize| points.get(stroke % points.len().max(1)).copied();
    let (Some(at), Some(next)) = (point(strokes as usize), point(strokes as usize + 1)) else {
        return;
    };
    let (touching, moving) = ((strokes.fract() * 2.0).min(1.0), strokes.fract() * 2.0 - 1.0);
    canvas.sprite(
        Icon::Ring,
        Pose::new(at, HAND * ease_out(touching)),
        WHITE.faded(1.0 - touching),
    );
    hand(canvas, at.lerp(next, ease_out(moving)), (moving.max(0.0) * PI).sin());
}

fn drag(canvas: &mut Canvas, from: Vec2, to: Vec2, drags: f32) {
    let way = to - from;
    let arrow = Pose::new(from + way / 2.0, way.length().min(HAND) * 0.34).turned(way.to_angle());
    canvas.disc(from + way / 2.0, way.length().min(HAND) * 0.22, Enamel::GOLD.face);
    canvas.sprite(Icon::Arrow, arrow, Enamel::GOLD.ink);
    let (out, back) = (drags.fract() * 2.5 - 0.5, (drags.fract() * 4.0 - 3.0).max(0.0));
    hand(canvas, from + way * (ease_out(out) - ease_out(back)), (back * PI).sin());
}

/// It is `lifted` from 0 to 1, and comes from above where there is no room below.
fn hand(canvas: &mut Canvas, tip: Vec2, lifted: f32) {
    let screen = canvas.screen();
    let lean = if tip.x + HAND > screen.max().x { 0.45 } else { -0.45 };
    let angle = if tip.y + HAND > screen.max().y { PI - lean } else { lean };
    let (side, turn) = (HAND * (1.0 + 0.12 * lifted), Vec2::from_angle(angle));
    let centre =
        tip - turn.rotate(Hand::FINGERTIP) * side + turn.rotate(Vec2::Y) * (8.0 + 8.0 * lifted);
    let pose = |offset| Pose::new(centre + offset, HAND).zoomed(side / HAND).turned(angle);
    canvas.sprite(Hand, pose(vec2(3.0, 4.0) * (1.0 + lifted)), SHADOW.faded(0.3));
    canvas.sprite(Hand, pose(Vec2::ZERO), WHITE);
}
