//! Small parts that both menus and games show.

use std::f32::consts::PI;

use arcade::{game_kit::Stat, input::Target};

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

/// Takes room at the right of `area` for the picture of what a figure counts, if it has one.
pub fn stat_picture(painter: &mut ScreenPainter<'_>, stat: &Stat, area: &mut Rect, side: f32) {
    if let Some((mark, board)) = stat.goal.zip(painter.board) {
        let pose = Pose::new(area.cut_right(side).centre(), side);
        board.goal_picture(painter.canvas, painter.app.settings(), mark, pose);
    }
}
