use arcade::{
    palette::{Rgb, WHITE},
    share::QrCode,
};
use glam::vec2;

use super::picture;
use crate::canvas::{Canvas, Rect};

const BLACK: Rgb = Rgb(0, 0, 0);

/// Each square is a whole number of pixels, and what is left over widens the quiet zone.
pub fn paint(canvas: &mut Canvas, code: &QrCode, place: Rect) {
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
