//! A room's code, large enough to read out, with the QR code of its link beside it.

use arcade::menu::Item;

use super::qr;
use crate::{
    canvas::{Ink, Rect, TextStyle},
    screens::{
        painter::{GAP, ScreenPainter},
        widgets::detail_style,
    },
};

const LOWEST: f32 = 128.0;
const TALLEST: f32 = 200.0;
const LINE: f32 = 20.0;
/// A longer link is left to the page that this item opens.
const LONGEST_LINK: f32 = 1.2;

/// The least that it needs, and the most that it can use.
pub fn heights(width: f32) -> [f32; 2] {
    [LOWEST, (width * 0.37).clamp(LOWEST, TALLEST)]
}

pub fn paint(painter: &mut ScreenPainter<'_>, item: &Item, place: Rect) {
    let (canvas, mut inside) = (&mut *painter.canvas, place.inset(GAP));
    if let Some(code) = painter.app.room_qr() {
        qr::paint(canvas, code, inside.cut_left(inside.h));
        inside.cut_left(GAP);
    }
    let widest = canvas.text_width(&item.label, TextStyle::bold(20.0)) / 20.0;
    let size = (inside.w / widest).min(inside.h * 0.34).floor();
    let link_fits = canvas.text_width(&item.detail, detail_style()) <= inside.w * LONGEST_LINK;
    let mut words = inside.lowered(size * 1.4 + if link_fits { 2.0 * LINE } else { LINE });
    let style = TextStyle::bold(13.0).centred().colour(Ink::Accent);
    canvas.text(&item.value, words.cut_top(LINE), style);
    canvas.text(&item.label, words.cut_top(size * 1.4), TextStyle::bold(size).centred());
    if link_fits {
        canvas.text(&item.detail, words, detail_style().centred());
    }
}
