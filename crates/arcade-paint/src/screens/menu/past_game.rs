//! A record or a replay in a list: its last board, its result and its place.

use arcade::{
    GameId,
    menu::{Item, Look, MEDALS},
};
use glam::vec2;

use super::{
    badges,
    picture::{self, FRAME, RADIUS},
    plate,
};
use crate::{
    art::Icon,
    canvas::{Canvas, Ink, Rect, TextStyle},
    screens::painter::{EDGE, GAP, ScreenPainter},
};

const LOWEST: f32 = 76.0;
const DATE: f32 = 18.0;
const MEDAL: f32 = 44.0;

fn thumbnail_width(width: f32) -> f32 {
    (width * 0.2).clamp(56.0, 92.0)
}

fn title_style() -> TextStyle {
    TextStyle::bold(16.0)
}

fn detail_style() -> TextStyle {
    TextStyle::regular(13.5)
}

/// The width of the text in a row of this width, and the heights of its title and its detail.
fn measure(canvas: &mut Canvas, item: &Item, width: f32) -> (f32, [f32; 2]) {
    let has_place = matches!(item.look, Look::PastGame { place: Some(_), .. });
    let width = width - thumbnail_width(width) - 3.0 * GAP - if has_place { MEDAL } else { 0.0 };
    let texts = [(&item.label, title_style()), (&item.detail, detail_style())];
    (width, texts.map(|(text, style)| canvas.paragraph_height(text, width, style)))
}

pub fn height(canvas: &mut Canvas, item: &Item, width: f32) -> f32 {
    let (_, [title, detail]) = measure(canvas, item, width);
    (title + detail + DATE + 1.5 * GAP).max(LOWEST)
}

pub fn paint(painter: &mut ScreenPainter<'_>, item: &Item, row: Rect) {
    let Look::PastGame { game, place } = item.look else { return };
    let mut inside = row.inset(GAP);
    let thumbnail = inside.cut_left(thumbnail_width(row.w));
    inside.cut_left(GAP);
    match painter.app.last_board(item) {
        None => painter.icon(Icon::Play, thumbnail.centre(), 22.0, Ink::Edge),
        board => picture::board(painter, game, board, thumbnail.padded(0.0, -2.0)),
    }

    let canvas = &mut *painter.canvas;
    let (width, [title, detail]) = measure(canvas, item, row.w);
    let mut text = Rect { x: inside.x, w: width, ..row }.lowered(title + detail + DATE);
    canvas.paragraph(&item.label, text.cut_top(title), title_style());
    canvas.paragraph(&item.detail, text.cut_top(detail), detail_style());
    canvas.text(&item.value, text, TextStyle::regular(12.5).colour(Ink::Muted));
    if let Some(place) = place {
        badges::place(canvas, place, inside.cut_right(MEDAL).centre(), MEDAL);
    }
}

/// The last board of a game, large, in its place.
pub fn preview(painter: &mut ScreenPainter<'_>, item: &Item, game: GameId, area: Rect) {
    plate::raised(painter.canvas, area, RADIUS, Ink::Panel);
    picture::view(painter, game, 0, area, Ink::Panel);
    picture::board(painter, game, painter.app.last_board(item), area.inset(FRAME + EDGE));
    if let Look::PastGame { place: Some(place @ ..=MEDALS), .. } = item.look {
        let side = 1.5 * MEDAL;
        let corner = area.min() + vec2(area.w - side * 0.6, side / 2.0);
        badges::place(painter.canvas, place, corner, side);
    }
}
