//! Small parts that both menus and games show.

use std::f32::consts::PI;

use arcade::{
    game_kit::{Stat, ease_out},
    input::Target,
};
use glam::{Vec2, vec2};
use grid_core::Stars;

use super::painter::ScreenPainter;
use crate::{
    art::Icon,
    canvas::{Canvas, FINGER, Ink, Pose, Rect, TextStyle},
};

pub fn detail_style() -> TextStyle {
    TextStyle::regular(13.5).colour(Ink::Muted)
}

/// Takes room at the left of `band` for the arrow that leads back.
pub fn back_button(painter: &mut ScreenPainter<'_>, band: &mut Rect) {
    let area = Rect::square(band.cut_left(FINGER).centre(), FINGER);
    let hovered = painter.is_hovered(Target::Back);
    painter.canvas.rounded(area, 12.0, if hovered { Ink::Raised } else { Ink::Panel });
    painter.canvas.sprite(Icon::Arrow, Pose::new(area.centre(), 18.0).turned(PI), Ink::Text);
    painter.canvas.add_button(area, Target::Back);
}

/// A bar that is so full, from 0 to 1.
pub fn bar(canvas: &mut Canvas, track: Rect, share: f32, colour: Ink) {
    canvas.rounded(track, track.h / 2.0, Ink::Well);
    if share > 0.0 {
        canvas.rounded(Rect { w: (track.w * share).max(track.h), ..track }, track.h / 2.0, colour);
    }
}

/// So many stars of three, in a row. They pop up in turn as `progress` goes from 0 to 1.
pub fn stars(canvas: &mut Canvas, stars: Stars, centre: Vec2, side: f32, progress: f32) {
    for star in 0..3_u8 {
        let pose = Pose::new(centre + vec2((f32::from(star) - 1.0) * side * 1.15, 0.0), side);
        canvas.sprite(Icon::Star, pose, Ink::Edge);
        if star < stars.count() {
            canvas.sprite(
                Icon::Star,
                pose.zoomed(ease_out(progress * 3.0 - f32::from(star))),
                Ink::Gold,
            );
        }
    }
}

/// Takes room at the right of `area` for the picture of what a figure counts, if it has one.
pub fn stat_picture(painter: &mut ScreenPainter<'_>, stat: &Stat, area: &mut Rect, side: f32) {
    if let Some((mark, board)) = stat.goal.zip(painter.board) {
        let pose = Pose::new(area.cut_right(side).centre(), side);
        board.goal_picture(painter.canvas, painter.app.settings(), mark, pose);
    }
}
