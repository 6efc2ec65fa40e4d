//! The bar of a clock or a goal, with the marks of its stars.

use arcade::{
    game_kit::Meter,
    palette::{GOLD, WHITE},
};
use glam::vec2;

use crate::{
    art::Icon,
    canvas::{Align, Canvas, Faded, Ink, Pose, Rect, TextStyle},
    screens::{ornaments::Ornament, painter::GAP, surfaces::Enamel},
};

/// A star glows while the bar is less than this far past it.
const JUST_PASSED: f32 = 0.04;

pub fn paint(canvas: &mut Canvas, meter: &Meter, mut area: Rect) {
    // A clock's time is among the figures already, and stars need no words.
    if !meter.is_clock && meter.star_marks.is_empty() && !meter.text.is_empty() {
        let style = TextStyle::regular(11.0).colour(Ink::Muted).align(Align::Right);
        let width = canvas.text_width(&meter.text, style).min(area.w * 0.72);
        canvas.text(&meter.text, area.cut_right(width), style);
        area.cut_right(GAP);
    }
    let track = area.lowered((area.h * 0.55).round());
    let enamel = if meter.urgent { Enamel::ALARM } else { Enamel::accent(&canvas.theme) };
    canvas.rounded(track.inset(-1.0), track.h, Ink::Edge);
    canvas.rounded(track, track.h, Ink::Well);
    if meter.fraction > 0.0 {
        let filled = Rect { w: (track.w * meter.fraction).max(track.h), ..track };
        canvas.rounded(filled.inset(-1.0), track.h, enamel.shade(0.42));
        canvas.rounded(filled, track.h, enamel.face);
    }

    let side = area.h * 0.7 + 10.0;
    for &mark in &meter.star_marks {
        let x = track.x + (track.w * mark).min(track.w - side / 4.0).max(side / 4.0);
        let pose = Pose::new(vec2(x, track.centre().y - 0.5), side);
        // A goal's bar fills up to a star, and a clock's drains away from it.
        let past = meter.fraction - mark;
        if past < 0.0 {
            canvas.sprite(Ornament::EmptyStar, pose.zoomed(0.8), WHITE);
            continue;
        }
        let glow = (1.0 - past / JUST_PASSED).max(0.0);
        canvas.sprite(Icon::Glow, pose.zoomed(2.4 * glow), GOLD.faded(glow));
        canvas.sprite(Ornament::Star, pose.zoomed(1.0 + 0.2 * glow), WHITE);
    }
}
