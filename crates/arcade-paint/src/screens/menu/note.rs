//! A heading over a paragraph, perhaps with a picture beside it, or above it where room is short.

use arcade::menu::{Item, Look, Page};

use super::picture;
use crate::{
    canvas::{Canvas, Rect, TextStyle},
    games,
    screens::{
        painter::{EDGE, GAP, ScreenPainter},
        widgets::detail_style,
    },
};

const HEADING: f32 = 24.0;
const PICTURE_WIDTH: f32 = 210.0;
const PICTURE_HEIGHT: f32 = 92.0;
const NARROWEST_BESIDE: f32 = 440.0;

pub fn height(canvas: &mut Canvas, item: &Item, width: f32) -> f32 {
    let mut text = |width| HEADING + canvas.paragraph_height(&item.detail, width, detail_style());
    match item.look {
        Look::Note => text(width) + 22.0,
        _ if width < NARROWEST_BESIDE => text(width) + EDGE + PICTURE_HEIGHT,
        _ => (text(width - PICTURE_WIDTH - EDGE) + EDGE).max(PICTURE_HEIGHT + GAP),
    }
}

pub fn paint(painter: &mut ScreenPainter<'_>, page: &Page, item: &Item, mut inside: Rect) {
    match (item.look, page.game) {
        (Look::Diagram(topic), Some(game)) => {
            let place = cut_picture(&mut inside);
            games::painter_of(game).diagram(painter.canvas, painter.app.settings(), topic, place);
        }
        (Look::Example(topic), Some(game)) => {
            let place = cut_picture(&mut inside);
            picture::board(painter, game, painter.app.example(topic), place);
        }
        _ => {}
    }
    let canvas = &mut *painter.canvas;
    let text = canvas.paragraph_height(&item.detail, inside.w, detail_style());
    let mut inside = inside.lowered(HEADING + text);
    canvas.text(&item.label, inside.cut_top(HEADING), TextStyle::bold(16.0));
    canvas.paragraph(&item.detail, inside, detail_style());
}

fn cut_picture(inside: &mut Rect) -> Rect {
    if inside.w < NARROWEST_BESIDE {
        inside.cut_top(GAP);
        return inside.cut_top(PICTURE_HEIGHT - GAP).narrowed(PICTURE_WIDTH);
    }
    let picture = inside.cut_left(PICTURE_WIDTH).padded(0.0, GAP);
    inside.cut_left(EDGE);
    picture
}
