//! The rows that one well sends to another: in flight, in the meter, cancelled, and rising.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use arcade::{
    game_kit::{Timed, ease_out},
    palette::{GOLD, Rgb, WHITE},
    play::{Attack, SeatView},
};
use glam::{Vec2, vec2};

use super::tokens;
use crate::{
    art::Icon,
    board::{BoardLayout, effects::shake},
    canvas::{Canvas, Faded, Pose, Rect, TextStyle},
    screens::{painter::ScreenPainter, surfaces::SHADOW},
};

/// The width of the meter, in cells.
pub const METER: f32 = 0.5;
const READY: Rgb = Rgb::hex(0xff3b52);
const CANCELLED: Rgb = Rgb::hex(0x8ff0ff);
const TRAIL: u8 = 14;
/// Beside smaller cells, the meter has no number.
const SMALLEST_NUMBERED_CELL: f32 = 11.0;

/// Rising rows knock the well upwards.
pub fn jolt(painter: &ScreenPainter<'_>, seat: &SeatView<'_>, layout: BoardLayout) -> Vec2 {
    let risen = seat.risen.filter(|_| !painter.app.settings().reduced_motion);
    let knock = risen.map_or(0.0, |risen| shake(risen.progress()));
    painter.canvas.snapped(vec2(0.0, -knock * (0.25 * layout.cell).min(4.0)))
}

/// The meter, and the flash of rows that have just risen or been cancelled.
pub fn beside_the_well(painter: &mut ScreenPainter<'_>, seat: &SeatView<'_>, layout: BoardLayout) {
    if layout.shape.gutter == 0.0 {
        return;
    }
    let is_lively = !painter.app.settings().reduced_motion;
    let pulse = 0.5 + 0.5 * (2.0 * TAU * painter.motion.scenery_seconds()).sin();
    let (canvas, cell) = (&mut *painter.canvas, layout.cell);
    let (track, mut rows) = (layout.gutter(), 0);
    canvas.fill(track, SHADOW.faded(0.8));
    // Each attack is a bar of its own. One that still flies is hollow.
    for garbage in &seat.garbage {
        let bar = rows_of(layout, rows, garbage.rows).inset(0.06 * cell);
        rows += garbage.rows;
        if garbage.is_ready {
            canvas.rounded(bar, 0.2 * cell, READY.mix(WHITE, 0.25 * pulse));
        } else if bar.h > 0.0 {
            canvas.outline(bar, 0.2 * cell, 0.08 * cell, GOLD);
        }
    }
    if let Some(cancelled) = seat.cancelled {
        let bar = rows_of(layout, rows, cancelled.what);
        cancellation(canvas, bar, cell, cancelled.progress(), is_lively);
    }
    if let Some(risen) = seat.risen {
        rising(canvas, layout, risen, is_lively);
    }
    if rows > 0 && cell >= SMALLEST_NUMBERED_CELL {
        let top = vec2(track.centre().x, rows_of(layout, 0, rows).y - 0.45 * cell);
        number(canvas, rows, top, 0.8 * cell.clamp(20.0, 28.0), READY.mix(SHADOW, 0.2));
    }
}

/// The part of the meter for `count` rows that stand on `below` others. It ends at the well's top.
fn rows_of(layout: BoardLayout, below: u32, count: u32) -> Rect {
    let mut track = layout.gutter();
    track.cut_bottom((below as f32 * layout.cell).min(track.h));
    track.cut_bottom((count as f32 * layout.cell).min(track.h))
}

fn number(canvas: &mut Canvas, rows: u32, centre: Vec2, side: f32, colour: Rgb) {
    let place = Rect::square(centre, side).kept_within(canvas.room());
    canvas.disc(place.centre(), side / 2.0, WHITE);
    canvas.disc(place.centre(), side / 2.0 - 1.5, colour);
    canvas.begin_layer();
    let style = TextStyle::bold(0.56 * side).centred().colour(WHITE);
    canvas.text(&rows.min(99).to_string(), place, style);
}

/// The cancelled part of the meter turns to ice, and shatters.
fn cancellation(canvas: &mut Canvas, bar: Rect, cell: f32, progress: f32, is_lively: bool) {
    canvas.rounded(bar, 0.2 * cell, CANCELLED.faded(1.0 - progress));
    for spark in (0..10_u8).filter(|_| is_lively).map(f32::from) {
        let from = vec2(bar.centre().x, bar.y + bar.h * (spark + 0.5) / 10.0);
        let flown = Vec2::from_angle(2.4 * spark) * 2.2 * cell * ease_out(progress);
        let pose = Pose::new(from + flown, cell).zoomed(1.0 - progress * progress);
        canvas.sprite(Icon::Sparkle, pose, CANCELLED);
    }
}

/// The new rows glow red, and chevrons run up them.
fn rising(canvas: &mut Canvas, layout: BoardLayout, risen: Timed<u32>, is_lively: bool) {
    let (cells, left) = (layout.cells(), 1.0 - risen.progress());
    let rows = Rect { x: cells.x, w: cells.w, ..rows_of(layout, 0, risen.what) };
    canvas.gradient(rows, READY.faded(0.35 * left), READY.faded(0.8 * left));
    let climbed = if is_lively { ease_out(risen.progress()) } else { 0.5 };
    for column in rows.columns(3, 0.0) {
        let centre = vec2(column.centre().x, rows.max().y - climbed * rows.h);
        let pose = Pose::new(centre, layout.cell).zoomed(1.4).turned(-FRAC_PI_2);
        canvas.sprite(Icon::Chevron, pose, WHITE.faded(left));
    }
}

/// A comet in the sender's colour, from the middle of one well to the meter of another. The more rows
/// it carries, the larger it is. With reduced motion it stands where it will land.
pub fn attack(
    painter: &mut ScreenPainter<'_>,
    attack: &Attack,
    sender: &SeatView<'_>,
    [from, to]: [BoardLayout; 2],
) {
    let (enamel, is_still) =
        (tokens::enamel(painter, sender), painter.app.settings().reduced_motion);
    let (start, end) = (from.cells().centre(), rows_of(to, 0, attack.rows).centre());
    let bow = vec2(0.0, -(0.3 * start.distance(end)).min(0.8 * start.y));
    let place = |share: f32| start.lerp(end, share) + bow * (PI * share).sin();
    let progress = if is_still { 1.0 } else { attack.progress };
    let (canvas, side) = (&mut *painter.canvas, 24.0 + 4.0 * attack.rows.min(6) as f32);
    for behind in (1..=TRAIL).rev().filter(|_| !is_still) {
        let lag = f32::from(behind) / f32::from(TRAIL);
        let pose = Pose::new(place((progress - 0.36 * lag).max(0.0)), 48.0).zoomed(side / 48.0);
        canvas.sprite(Icon::Glow, pose.zoomed(1.6 - 1.1 * lag), enamel.face.faded(1.0 - 0.6 * lag));
        if behind % 3 == 0 {
            let aside = Vec2::from_angle(2.4 * f32::from(behind)) * 0.7 * lag;
            canvas.sprite(Icon::Sparkle, pose.part(aside, 0.5).zoomed(1.2 - lag), WHITE);
        }
    }
    canvas.sprite(Icon::Glow, Pose::new(place(progress), 48.0).zoomed(side / 23.0), enamel.face);
    number(canvas, attack.rows, place(progress), side, enamel.shade(0.62));
}
