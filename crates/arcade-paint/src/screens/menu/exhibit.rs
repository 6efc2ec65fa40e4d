//! A page with a picture beside or above its items: a QR code, or the board that it is about.

use arcade::{Exhibit, menu::Page};

use super::{picture, qr, scrolling, wrapping::Lines};
use crate::{
    canvas::{FINGER, Rect},
    screens::painter::{EDGE, ScreenPainter},
};

const NARROWEST_ITEMS: f32 = 300.0;
const LARGEST: f32 = 560.0;

pub fn paint(painter: &mut ScreenPainter<'_>, page: &Page, mut area: Rect) {
    let margin = painter.list_margin();
    let place = if area.w > area.h {
        let side =
            (area.h - 2.0 * margin).min(area.w - NARROWEST_ITEMS).min(area.w * 0.55).min(LARGEST);
        let column = area.cut_left(side);
        area.cut_left(EDGE);
        Rect { y: column.y + margin, h: side, ..column }
    } else {
        // Where both do not fit, the items scroll, and the picture keeps a size that can be read.
        let items = Lines::of(painter, page, area.size()).height();
        let side = (area.h - items - margin).max(area.h / 2.0 - FINGER).min(area.w).min(LARGEST);
        area.cut_top(margin);
        area.cut_top(side)
    };
    scrolling::rows(painter, page, area);
    match painter.app.exhibit() {
        Some(Exhibit::Qr(code)) => qr::paint(painter.canvas, code, place),
        Some(Exhibit::Board(game, scene)) => picture::board(painter, game, Some(scene), place),
        None => {}
    }
}
