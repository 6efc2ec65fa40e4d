//! The items of a dialog, as rows of buttons. The likeliest is the largest.

use arcade::{
    input::Target,
    menu::{Item, Look, Page},
};

use super::field;
use crate::{
    canvas::{Colour, FINGER, Ink, Rect, TextStyle},
    screens::{
        painter::{GAP, ScreenPainter},
        surfaces::{self, ButtonState, Enamel},
    },
};

/// What a row with the likeliest button has more, if there is room.
const MORE_FOR_PRIMARY: f32 = 20.0;
const DETAIL: f32 = 15.0;

fn has_primary(row: &[Item]) -> bool {
    row.iter().any(|item| item.look == Look::Primary)
}

/// With less than this, the buttons close up.
pub fn least_height(page: &Page) -> f32 {
    (page.rows().count() as f32 * (FINGER + GAP) - GAP).max(0.0)
}

pub fn height(page: &Page) -> f32 {
    least_height(page) + if has_primary(&page.items) { MORE_FOR_PRIMARY } else { 0.0 }
}

pub fn paint(painter: &mut ScreenPainter<'_>, page: &Page, mut area: Rect) {
    let spare = area.h - least_height(page);
    let gap = (GAP + spare.min(0.0) / (page.rows().count() as f32 - 1.0).max(1.0)).max(0.0);
    for (first, row) in page.rows() {
        let more = if has_primary(row) { spare.clamp(0.0, MORE_FOR_PRIMARY) } else { 0.0 };
        let band = area.cut_top(FINGER + more + gap).cut_top(FINGER + more);
        let weights: Vec<f32> = row.iter().map(|item| weight(painter, item)).collect();
        let size = if row.len() > 2 { 13.0 } else { 16.0 };
        for ((index, item), place) in (first..).zip(row).zip(band.shared(&weights, GAP)) {
            match item.look {
                Look::Field => field::paint(painter.canvas, item, index == page.focus, place),
                _ => button(painter, item, index == page.focus, size, place),
            }
            painter.canvas.add_button(place, Target::Item(index));
        }
    }
}

fn weight(painter: &mut ScreenPainter<'_>, item: &Item) -> f32 {
    let label = painter.canvas.text_width(&item.label, TextStyle::bold(14.0)).max(FINGER) + 20.0;
    if item.look == Look::Primary { label.max(110.0) * 1.5 } else { label }
}

fn button(painter: &mut ScreenPainter<'_>, item: &Item, is_focused: bool, size: f32, place: Rect) {
    let canvas = &mut *painter.canvas;
    let (face, colour, size) = if item.look == Look::Primary {
        let enamel = Enamel::accent(&canvas.theme);
        (
            surfaces::plaque(canvas, place, enamel),
            Colour::from(enamel.ink),
            (place.h * 0.36).max(18.0),
        )
    } else {
        (surfaces::button(canvas, place, ButtonState::lit_if(is_focused)), Ink::Text.into(), size)
    };
    if is_focused {
        surfaces::focus_ring(canvas, place);
    }
    let mut face = face.padded(6.0, 2.0);
    if !item.detail.is_empty() {
        face = face.lowered(size * 1.3 + DETAIL);
        let style = TextStyle::regular(12.0).centred().colour(colour);
        canvas.text(&item.detail, face.cut_bottom(DETAIL), style);
    }
    canvas.text(&item.label, face, TextStyle::bold(size).centred().colour(colour));
}
