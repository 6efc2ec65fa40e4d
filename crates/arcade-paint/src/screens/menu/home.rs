//! The first page: the logo, above a card for each game and rows of buttons.

use arcade::{menu::Page, palette::WHITE};

use super::{scrolling, wrapping::Lines};
use crate::{
    art::Logo,
    canvas::{Canvas, Ink, Pose, Rect, TextStyle},
    screens::painter::{GAP, ScreenPainter},
};

const WIDEST: f32 = 980.0;

pub fn home(painter: &mut ScreenPainter<'_>, page: &Page, area: Rect) {
    let margin = painter.page_margin();
    let mut area = area.padded(margin, margin / 2.0).narrowed(WIDEST);
    let mut heading = area.cut_top((area.h * 0.14).clamp(48.0, 92.0));
    // The logo comes down to the cards where they do not fill the screen.
    let spare = (area.h - Lines::of(painter, page, area.size()).height()).max(0.0);
    heading = heading.moved(0.0, spare / 2.0);
    logo(painter.canvas, page, heading);
    scrolling::rows(painter, page, area);
}

fn logo(canvas: &mut Canvas, page: &Page, mut area: Rect) {
    let tagline = TextStyle::regular((area.h * 0.19).clamp(12.0, 16.0)).centred();
    canvas.text(&page.subtitle, area.cut_bottom(tagline.line_height()), tagline.colour(Ink::Muted));
    let side = area.h.min(area.w / 6.0);
    let title = TextStyle::bold(side * 0.76);
    let mut line = area.narrowed(side + GAP + canvas.text_width(&page.title, title));
    canvas.sprite(Logo, Pose::new(line.cut_left(side).centre(), side), WHITE);
    line.cut_left(GAP);
    canvas.text(&page.title, line, title);
}
