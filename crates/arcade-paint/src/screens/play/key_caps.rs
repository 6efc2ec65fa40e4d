//! Keys and gamepad buttons, drawn as small caps.

use arcade::input::Trigger;
use glam::vec2;

use crate::{
    art::{Icon, angle_of},
    canvas::{Ink, Pose, Rect, TextStyle},
    screens::painter::ScreenPainter,
};

const NARROWEST: f32 = 19.0;
pub const HEIGHT: f32 = 18.0;
const SPACING: f32 = 2.0;

fn style() -> TextStyle {
    TextStyle::bold(11.0).centred()
}

pub fn width(painter: &mut ScreenPainter<'_>, triggers: &[Trigger]) -> f32 {
    triggers.iter().map(|&trigger| width_of_one(painter, trigger) + SPACING).sum()
}

/// In a row, from the left of `area`.
pub fn paint(painter: &mut ScreenPainter<'_>, triggers: &[Trigger], mut area: Rect) {
    for &trigger in triggers {
        let width = width_of_one(painter, trigger);
        let cap = Rect::around(area.cut_left(width + SPACING).centre(), vec2(width, HEIGHT));
        painter.canvas.rounded(cap, 5.0, Ink::Edge);
        painter.canvas.rounded(cap.padded(1.0, 1.5).moved(0.0, -0.5), 4.0, Ink::Well);
        match trigger.arrow() {
            Some(way) => {
                let pose = Pose::new(cap.centre(), 12.0).turned(angle_of(way));
                painter.canvas.sprite(Icon::Arrow, pose, Ink::Text);
            }
            None => painter.canvas.text(&trigger.caption(painter.language), cap, style()),
        }
    }
}

fn width_of_one(painter: &mut ScreenPainter<'_>, trigger: Trigger) -> f32 {
    match trigger.arrow() {
        Some(_) => NARROWEST,
        None => (painter.canvas.text_width(&trigger.caption(painter.language), style()) + 8.0)
            .max(NARROWEST),
    }
}
