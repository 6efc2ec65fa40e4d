//! The figures of an end card.

use arcade::game_kit::Stat;
use glam::vec2;

use crate::{
    art::Icon,
    canvas::{Align, Ink, Rect, TextStyle},
    screens::{
        painter::{GAP, ScreenPainter},
        widgets,
    },
};

const NARROWEST_FACT: f32 = 190.0;

pub fn fact_columns(width: f32) -> usize {
    if width < 2.0 * NARROWEST_FACT { 1 } else { 2 }
}

pub fn headline(painter: &mut ScreenPainter<'_>, stat: &Stat, area: Rect) {
    let mut band = area.padded(0.0, 4.0);
    let label = TextStyle::bold(13.0).centred().colour(Ink::Muted);
    painter.canvas.text(&stat.label, band.cut_top(24.0).moved(0.0, 3.0), label);
    painter.canvas.text(&stat.value, band, TextStyle::bold(40.0).centred());
}

pub fn facts(painter: &mut ScreenPainter<'_>, facts: &[Stat], mut area: Rect) {
    let columns = fact_columns(area.w);
    let height = area.h / facts.len().div_ceil(columns) as f32;
    for row in facts.chunks(columns) {
        let places = area.cut_top(height).padded(GAP, 0.0).columns(columns, 4.0 * GAP);
        row.iter().zip(places).for_each(|(stat, place)| fact(painter, stat, place));
    }
}

pub fn cheer(painter: &mut ScreenPainter<'_>, cheer: &str, band: Rect) {
    let style = TextStyle::bold(17.0).centred().colour(Ink::Gold);
    let reach = vec2(painter.canvas.text_width(cheer, style) / 2.0 + 18.0, 0.0);
    painter.canvas.text(cheer, band, style);
    [-reach, reach]
        .into_iter()
        .for_each(|side| painter.icon(Icon::Sparkle, band.centre() + side, 18.0, Ink::Gold));
}

fn fact(painter: &mut ScreenPainter<'_>, fact: &Stat, mut place: Rect) {
    let size = (place.h * 0.85).min(14.0);
    let value = TextStyle::bold(size).align(Align::Right);
    let width = painter.canvas.text_width(&fact.value, value).min(place.w * 0.7);
    painter.canvas.text(&fact.value, place.cut_right(width + GAP), value);
    widgets::stat_picture(painter, fact, &mut place, 20.0);
    painter.canvas.text(&fact.label, place, TextStyle::regular(size).colour(Ink::Muted));
}
