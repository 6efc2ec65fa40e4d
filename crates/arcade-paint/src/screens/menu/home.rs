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
    let mut heading = area.cut_top((area.h * 0.15).clamp(46.0, 104.0));
    // The logo comes down to the cards where they do not fill the screen.
    let spare = (area.h - Lines::of(painter, page, area.size()).height()).max(0.0);
    heading = heading.moved(0.0, spare / 2.0);
    logo(painter.canvas, page, heading.padded(0.0, heading.h * 0.08));
    scrolling::rows(painter, page, area);
}

fn logo(canvas: &mut Canvas, page: &Page, area: Rect) {
    let side = area.h.min(area.w / 5.5);
    let title = TextStyle::bold(side * 0.56);
    let tagline = TextStyle::regular((side * 0.2).clamp(12.0, 16.0)).colour(Ink::Muted);
    let width =
        canvas.text_width(&page.title, title).max(canvas.text_width(&page.subtitle, tagline));
    let mut area = area.narrowed(width + side + GAP).lowered(side);
    canvas.sprite(Logo, Pose::new(area.cut_left(side).centre(), side), WHITE);
    area.cut_left(GAP);
    canvas.text(&page.title, area.cut_top(side * 0.64), title);
    canvas.text(&page.subtitle, area, tagline);
}
