//! The first page: the logo, a card for each game, and rows of buttons.

use arcade::{
    GameId,
    input::Target,
    menu::{Look, Page},
    palette::WHITE,
};

use super::wrapping;
use crate::{
    art::Logo,
    canvas::{Canvas, Ink, Pose, Rect, TextStyle},
    screens::{
        painter::{GAP, ScreenPainter},
        widgets,
    },
};

const WIDEST: f32 = 980.0;
const CARD_PADDING: f32 = 8.0;
/// A lower card leaves its blurb out, so that its picture can be seen.
const LOWEST_WITH_BLURB: f32 = 180.0;

fn blurb_style() -> TextStyle {
    TextStyle::regular(13.0).centred().colour(Ink::Muted)
}

pub fn home(painter: &mut ScreenPainter<'_>, page: &Page, area: Rect) {
    let area = area.inset(painter.page_margin()).narrowed(WIDEST);
    let gap = if painter.is_phone() { GAP } else { 2.0 * GAP };
    let cards: Vec<_> = (page.items.iter().enumerate())
        .filter_map(|(index, item)| match item.look {
            Look::Card(game) => Some((index, game)),
            _ => None,
        })
        .collect();
    let rows = if area.h > area.w * 0.9 { 2 } else { 1 };
    let columns = cards.len().div_ceil(rows).max(1);
    let width = (area.w + gap) / columns as f32 - gap;
    let text_width = width - 2.0 * CARD_PADDING;
    let blurb_height = (cards.iter().map(|&(index, _)| &page.items[index].detail))
        .map(|blurb| painter.canvas.paragraph_height(blurb, text_width, blurb_style()))
        .fold(0.0, f32::max);

    let lines = wrapping::lines(painter.canvas, page, area.w);
    let heading = (area.h * 0.13).clamp(40.0, 84.0);
    let fixed = heading + gap + wrapping::height(&lines) - GAP;
    let stride = ((area.h - fixed) / rows as f32).min(width + blurb_height + 68.0 + gap);
    let mut area = area.lowered(fixed + stride * rows as f32);

    logo(painter.canvas, page, area.cut_top(heading));
    area.cut_top(gap);
    for row in cards.chunks(columns) {
        let band = Rect { h: stride - gap, ..area.cut_top(stride) };
        for (&(index, game), place) in row.iter().zip(band.columns(columns, gap)) {
            card(painter, page, index, game, place, blurb_height);
        }
    }
    for line in lines {
        line.paint(painter, page, area.cut_top(line.height));
        area.cut_top(GAP);
    }
}

fn logo(canvas: &mut Canvas, page: &Page, area: Rect) {
    let side = area.h.min(area.w / 5.0);
    let title = TextStyle::bold(side * 0.5);
    let tagline = TextStyle::regular((side * 0.2).clamp(12.0, 15.0)).colour(Ink::Muted);
    let width =
        canvas.text_width(&page.title, title).max(canvas.text_width(&page.subtitle, tagline));
    let mut area = area.narrowed(width + side + GAP).lowered(side);
    canvas.sprite(Logo, Pose::new(area.cut_left(side).centre(), side), WHITE);
    area.cut_left(GAP);
    canvas.text(&page.title, area.cut_top(side * 0.62), title);
    canvas.text(&page.subtitle, area, tagline);
}

fn card(
    painter: &mut ScreenPainter<'_>,
    page: &Page,
    index: usize,
    game: GameId,
    place: Rect,
    blurb_height: f32,
) {
    let (item, focused) = (&page.items[index], index == page.focus);
    let accent = game.accent();
    painter.canvas.add_button(place, Target::Item(index));
    let place = place.moved(0.0, if focused { -4.0 } else { 0.0 });
    painter.canvas.rounded(place, 18.0, if focused { Ink::Raised } else { Ink::Panel });
    if focused {
        painter.canvas.outline(place, 18.0, 2.5, accent);
    }
    let mut inside = place.inset(CARD_PADDING);
    if place.h >= LOWEST_WITH_BLURB {
        painter.canvas.paragraph(&item.detail, inside.cut_bottom(blurb_height), blurb_style());
    }
    let size = (place.w / 8.0).clamp(16.0, 21.0);
    let style = TextStyle::bold(size).centred().colour(accent);
    painter.canvas.text(&item.label, inside.cut_bottom(size * 1.4), style);
    inside.cut_bottom(GAP / 2.0);
    widgets::miniature(painter, game, painter.app.demo(game), inside, 10.0);
}
