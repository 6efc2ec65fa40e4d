//! One item of a page, in each of its looks.

use arcade::{
    input::Target,
    menu::{Item, Layout, Look, Page},
};

use super::{
    card, chooser, note, past_game, plate, play_button, room_code, seat, streak, wide_button,
};
use crate::{
    canvas::{Canvas, Ink, Rect, TextStyle},
    screens::painter::{EDGE, GAP, ScreenPainter},
};

const RADIUS: f32 = 14.0;
const LOWEST: f32 = 46.0;

pub fn label_style() -> TextStyle {
    TextStyle::bold(16.0).centred()
}

fn heading_style() -> TextStyle {
    TextStyle::bold(14.0).colour(Ink::Accent)
}

/// The least that it needs, and the most that it can use.
pub fn heights(canvas: &mut Canvas, page: &Page, index: usize, width: f32) -> [f32; 2] {
    let (item, inside) = (&page.items[index], width - 2.0 * EDGE);
    let fixed = match item.look {
        Look::Play => return play_button::HEIGHTS,
        Look::RoomCode => return room_code::heights(width),
        Look::Card(_) | Look::Mode(_) => return card::heights(canvas, page, item, width),
        Look::Seat(_) | Look::FreeSeat => return seat::heights(canvas, page, item, width),
        Look::Heading => canvas.paragraph_height(&item.label, inside, heading_style()) + GAP,
        Look::Streak { .. } => streak::height(canvas, item, inside),
        Look::PastGame { .. } => past_game::height(canvas, item, width),
        Look::Diagram(_) | Look::Example(_) | Look::Note => note::height(canvas, item, inside),
        look if look.is_chooser() => LOWEST + chooser::label_above(canvas, page, width),
        _ if is_wide(page, item) => (wide_button::height(canvas, item, inside) + 18.0).max(LOWEST),
        _ => LOWEST,
    };
    [fixed; 2]
}

fn is_wide(page: &Page, item: &Item) -> bool {
    let neighbours = page.items.iter().filter(|other| other.row == item.row);
    page.layout != Layout::Dialog && neighbours.count() == 1
}

pub fn paint(painter: &mut ScreenPainter<'_>, page: &Page, index: usize, place: Rect) {
    match page.items[index].look {
        Look::Heading => heading(painter.canvas, &page.items[index], place),
        Look::Seat(_) | Look::FreeSeat => seat::paint(painter, page, index, place),
        Look::Play => play_button::paint(painter, page, index, place),
        Look::Card(_) | Look::Mode(_) => {
            painter.canvas.add_button(place, Target::Item(index));
            card::paint(painter, page, index, place);
        }
        _ => on_plate(painter, page, index, place),
    }
}

fn heading(canvas: &mut Canvas, item: &Item, place: Rect) {
    let width = canvas.text_width(&item.label, heading_style()) + 2.0 * EDGE + 1.0;
    let pill = Rect { w: width.min(place.w), ..place };
    canvas.rounded(pill, RADIUS, Ink::Well);
    canvas.paragraph(&item.label, pill.padded(EDGE, GAP / 2.0), heading_style());
}

fn on_plate(painter: &mut ScreenPainter<'_>, page: &Page, index: usize, place: Rect) {
    let (item, focused) = (&page.items[index], index == page.focus);
    let background = match (item.look, focused) {
        (Look::Primary, true) => Ink::Accent,
        (_, true) => Ink::Lit,
        (_, false) if page.layout == Layout::Dialog => Ink::Raised,
        (_, false) => Ink::Panel,
    };
    plate::raised(painter.canvas, place, RADIUS, background);
    plate::edge(painter.canvas, place, RADIUS, focused);
    if item.look.is_chooser() {
        return chooser::paint(painter, page, index, place);
    }
    painter.canvas.add_button(place, Target::Item(index));

    let inside = place.padded(EDGE, 0.0);
    let on_accent = (background == Ink::Accent).then_some(Ink::OnAccent);
    match item.look {
        Look::RoomCode => room_code::paint(painter, item, place),
        Look::Streak { .. } => streak::paint(painter, item, inside),
        Look::PastGame { .. } => past_game::paint(painter, item, place),
        Look::Diagram(_) | Look::Example(_) | Look::Note => {
            note::paint(painter, page, item, inside)
        }
        _ if is_wide(page, item) => wide_button::paint(painter, item, inside, on_accent),
        _ => {
            let style = label_style().colour(on_accent.unwrap_or(Ink::Text));
            painter.canvas.text(&item.label, place.padded(GAP, 2.0), style);
        }
    }
}
