//! A page with a picture beside or above its items: a QR code, or the board that it is about.

use arcade::{
    Exhibit,
    menu::Page,
    palette::{Rgb, WHITE},
    share::QrCode,
};
use glam::vec2;

use super::{picture, scrolling, wrapping::Lines};
use crate::{
    canvas::{Canvas, FINGER, Rect},
    screens::painter::{EDGE, ScreenPainter},
};

const BLACK: Rgb = Rgb(0, 0, 0);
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
        Some(Exhibit::Qr(code)) => qr_code(painter.canvas, code, place),
        Some(Exhibit::Board(game, scene)) => picture::board(painter, game, Some(scene), place),
        None => {}
    }
}

/// Each square is a whole number of pixels, and what is left over widens the quiet zone.
fn qr_code(canvas: &mut Canvas, code: &QrCode, place: Rect) {
    let card = Rect::square(place.centre(), place.w.min(place.h));
    let square = canvas.whole_pixels(card.w / code.side() as f32);
    let side = square * code.side() as f32;
    let corner = canvas.snapped(Rect::square(card.centre(), side).min());
    canvas.rounded(card, (2.0 * square).min(picture::RADIUS), WHITE);
    for y in 0..code.side() {
        let row: Vec<_> = (0..code.side()).map(|x| code.is_dark(x, y)).collect();
        let mut start = corner + vec2(0.0, y as f32 * square);
        for run in row.chunk_by(PartialEq::eq) {
            let length = run.len() as f32 * square;
            if run[0] {
                canvas.fill(Rect::new(start.x, start.y, length, square), BLACK);
            }
            start.x += length;
        }
    }
}
