//! One item of a page, in each of its looks.

use arcade::{
    input::Target,
    menu::{Item, Layout, Look, Page},
};
use glam::vec2;
use grid_core::Stars;

use super::{chooser, note, wide_button};
use crate::{
    art::Icon,
    canvas::{Canvas, Ink, Rect, TextStyle},
    screens::{
        painter::{EDGE, GAP, ScreenPainter},
        widgets,
    },
};

const RADIUS: f32 = 12.0;
const LOWEST: f32 = 46.0;

pub fn height(canvas: &mut Canvas, page: &Page, index: usize, width: f32) -> f32 {
    let (item, inside) = (&page.items[index], width - 2.0 * EDGE);
    match item.look {
        Look::Heading => 28.0,
        Look::Level { .. } => (width * 1.1).clamp(60.0, 92.0),
        Look::Diagram(_) | Look::Example(_) | Look::Note => note::height(canvas, item, inside),
        look if look.is_chooser() => LOWEST + chooser::label_above(width),
        _ if is_wide(page, item) => (wide_button::height(canvas, item, inside) + 18.0).max(LOWEST),
        _ => LOWEST,
    }
}

fn is_wide(page: &Page, item: &Item) -> bool {
    let neighbours = page.items.iter().filter(|other| other.row == item.row);
    page.layout != Layout::Dialog && neighbours.count() == 1
}

pub fn paint(painter: &mut ScreenPainter<'_>, page: &Page, index: usize, place: Rect) {
    let (item, focused) = (&page.items[index], index == page.focus);
    if item.look == Look::Heading {
        let style = TextStyle::bold(14.0).colour(Ink::Accent);
        return painter.canvas.text(&item.label, place.moved(4.0, 4.0), style);
    }
    let unfocused = if page.layout == Layout::Dialog { Ink::Raised } else { Ink::Panel };
    let background = match (item.look, focused) {
        (Look::Level { locked: true, .. }, _) => Ink::Well,
        (Look::Primary, true) => Ink::Accent,
        (_, true) => Ink::Lit,
        (_, false) => unfocused,
    };
    painter.canvas.rounded(place, RADIUS, background);
    if focused {
        painter.canvas.outline(place, RADIUS, 2.0, Ink::Accent);
    }
    if item.look.is_chooser() {
        return chooser::paint(painter, page, index, place);
    }
    painter.canvas.add_button(place, Target::Item(index));

    let inside = place.padded(EDGE, 0.0);
    // On the accent colour, only dark text can be read.
    let dark = (background == Ink::Accent).then_some(Ink::OnAccent);
    match item.look {
        Look::Level { stars, locked } => level(painter, item, stars, locked, place),
        Look::Diagram(_) | Look::Example(_) | Look::Note => {
            note::paint(painter, page, item, inside)
        }
        _ if is_wide(page, item) => wide_button::paint(painter, item, inside, dark),
        _ => {
            let style = TextStyle::bold(16.0).centred().colour(dark.unwrap_or(Ink::Text));
            painter.canvas.text(&item.label, place.padded(GAP, 2.0), style);
        }
    }
}

fn level(
    painter: &mut ScreenPainter<'_>,
    item: &Item,
    stars: Stars,
    locked: bool,
    mut place: Rect,
) {
    let side = (place.w / 4.0).min(19.0);
    let below = place.cut_bottom(place.h * 0.45).centre() - vec2(0.0, 3.0);
    let colour = if locked { Ink::Muted } else { Ink::Text };
    let style = TextStyle::bold((place.h * 0.6).min(26.0)).centred().colour(colour);
    painter.canvas.text(&item.label, place.moved(0.0, 4.0), style);
    if locked {
        painter.icon(Icon::Padlock, below, 18.0, colour);
    } else {
        widgets::stars(painter.canvas, stars, below, side, 1.0);
    }
}
