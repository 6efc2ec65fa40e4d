//! The card of a seat: a face in its colour, its name, and its keys, which light up as they are tried.
//! A narrow card has the face above the words, and a wide one beside them.

use std::slice;

use arcade::{
    input::Target,
    menu::{Item, KeyHint, Look, Page, SeatCard},
    palette::{Rgb, WHITE},
    settings::Sitter,
};
use glam::{Vec2, vec2};

use super::plate;
use crate::{
    art::{Face, Icon},
    canvas::{Align, Canvas, Ink, Pose, Rect, TextStyle},
    screens::{
        painter::{GAP, ScreenPainter},
        play::key_caps,
        surfaces::SHADOW,
    },
};

pub const NARROWEST: f32 = 148.0;
const NARROWEST_BESIDE: f32 = 320.0;
const RADIUS: f32 = 16.0;
const PADDING: f32 = 6.0;
/// The least and the most height of the picture above the words.
const PICTURE: [f32; 2] = [52.0, 92.0];
const PICTURE_BESIDE: f32 = 84.0;
const NAME: f32 = 25.0;
const DEVICE: f32 = 19.0;
const KEY_ROW: f32 = 22.0;
const WIDEST_KEYS: f32 = 170.0;

fn detail_style() -> TextStyle {
    TextStyle::regular(12.5).colour(Ink::Muted)
}

pub fn is_card(item: &Item) -> bool {
    matches!(item.look, Look::Seat(_) | Look::FreeSeat)
}

/// The least that it needs, and the most that it can use.
pub fn heights(canvas: &mut Canvas, page: &Page, item: &Item, width: f32) -> [f32; 2] {
    let is_beside = width >= NARROWEST_BESIDE;
    let room =
        width - 2.0 * (PADDING + GAP / 2.0) - if is_beside { PICTURE_BESIDE + GAP } else { 0.0 };
    // Cards that may stand side by side are equally high.
    let is_alone = is_beside && width > canvas.screen().w / 2.0 && item.look == Look::FreeSeat;
    let cards = if is_alone { slice::from_ref(item) } else { &page.items };
    let words = cards.iter().filter(|it| is_card(it)).map(|it| words_height(canvas, it, room));
    let words = words.fold(0.0, f32::max) + 3.0 * PADDING;
    if is_beside { [words; 2] } else { PICTURE.map(|picture| picture + words) }
}

fn words_height(canvas: &mut Canvas, item: &Item, width: f32) -> f32 {
    let body = match item.keys.len() {
        0 => canvas.paragraph_height(&item.detail, width, detail_style()),
        rows => rows as f32 * KEY_ROW,
    };
    name_height(canvas, item, width) + body + if item.value.is_empty() { 0.0 } else { DEVICE }
}

/// A name that a player chose can be too long to shrink onto one line.
fn name_height(canvas: &mut Canvas, item: &Item, width: f32) -> f32 {
    let length = canvas.text_width(&item.label, TextStyle::bold(13.0));
    NAME + 16.0 * (length / width).floor()
}

pub fn paint(painter: &mut ScreenPainter<'_>, page: &Page, index: usize, place: Rect) {
    let (item, focused) = (&page.items[index], index == page.focus);
    let ink = match item.look {
        _ if focused => Ink::Lit,
        Look::FreeSeat => Ink::Well,
        _ => Ink::Panel,
    };
    plate::raised(painter.canvas, place, RADIUS, ink);
    plate::edge(painter.canvas, place, RADIUS, focused);
    painter.canvas.add_button(place, Target::Item(index));

    let mut inside = place.inset(PADDING);
    let (picture, align) = if place.w >= NARROWEST_BESIDE {
        (inside.cut_left(PICTURE_BESIDE + GAP).cut_left(PICTURE_BESIDE), Align::Left)
    } else {
        let least = heights(painter.canvas, page, item, place.w)[0];
        (inside.cut_top(PICTURE[0] + place.h - least), Align::Centre)
    };
    match item.look {
        Look::Seat(card) => portrait(painter, item, card, picture),
        _ => {
            let side = picture.size().min_element().min(64.0) - GAP;
            painter.icon(Icon::Ring, picture.centre(), side, Ink::Muted);
            painter.icon(Icon::Plus, picture.centre(), side / 2.0, Ink::Accent);
        }
    }
    let mut area = inside.padded(GAP / 2.0, 0.0);
    if align == Align::Left {
        area = area.lowered(words_height(painter.canvas, item, area.w));
    } else {
        area.cut_top(PADDING / 2.0);
    }
    words(painter, item, area, align);
}

fn portrait(painter: &mut ScreenPainter<'_>, item: &Item, card: SeatCard, area: Rect) {
    let hue = painter.app.settings().hue(card.colour.into());
    let (face, hop) = match card.sitter {
        Sitter::Bot(skill) => (Face::Bot(skill), 0.0),
        Sitter::Person(device) => {
            let mut triggers = item.keys.iter().flat_map(|hint| &hint.triggers);
            let is_pressing = triggers.any(|&trigger| painter.app.is_down(trigger, device));
            if is_pressing { (Face::Cheering, -3.0) } else { (Face::Person, 0.0) }
        }
    };
    let canvas = &mut *painter.canvas;
    canvas.rounded(area, RADIUS - PADDING + 1.0, canvas.theme.panel.mix(hue, 0.3));
    let side = (area.size().min_element() - GAP).min(76.0);
    canvas.sprite(face, Pose::new(area.centre() + vec2(0.0, hop), side), hue);
    number(canvas, area.min() + Vec2::splat(14.0), card.number, hue);
}

/// What tells seats apart besides their colours.
pub fn number(canvas: &mut Canvas, centre: Vec2, number: u8, hue: Rgb) {
    canvas.disc(centre, 11.5, SHADOW);
    canvas.disc(centre, 10.0, hue.mix(WHITE, 0.25));
    let style = TextStyle::bold(13.0).centred().colour(SHADOW);
    canvas.text(&number.to_string(), Rect::square(centre, 20.0), style);
}

fn words(painter: &mut ScreenPainter<'_>, item: &Item, mut area: Rect, align: Align) {
    let canvas = &mut *painter.canvas;
    let name = area.cut_top(name_height(canvas, item, area.w));
    canvas.text(&item.label, name, TextStyle::bold(17.0).align(align));
    if !item.value.is_empty() {
        let style = TextStyle::bold(12.5).align(align).colour(Ink::Accent);
        canvas.text(&item.value, area.cut_top(DEVICE).moved(0.0, -2.0), style);
    }
    if item.keys.is_empty() {
        canvas.paragraph(&item.detail, area, detail_style().align(align));
    }
    let mut rows = match align {
        Align::Left => area.cut_left(area.w.min(WIDEST_KEYS)),
        _ => area.narrowed(WIDEST_KEYS),
    };
    item.keys.iter().for_each(|hint| key_row(painter, item, hint, rows.cut_top(KEY_ROW)));
}

fn key_row(painter: &mut ScreenPainter<'_>, item: &Item, hint: &KeyHint, mut row: Rect) {
    let mut caps = row.cut_right(key_caps::width(painter, &hint.triggers));
    painter.canvas.text(hint.label, row, detail_style());
    for trigger in hint.triggers.chunks(1) {
        let cap = caps.cut_left(key_caps::width(painter, trigger));
        if let Look::Seat(SeatCard { sitter: Sitter::Person(device), colour, .. }) = item.look
            && painter.app.is_down(trigger[0], device)
        {
            painter.canvas.rounded(cap.inset(-1.0), 7.0, painter.app.settings().hue(colour.into()));
        }
        key_caps::paint(painter, trigger, cap);
    }
}
