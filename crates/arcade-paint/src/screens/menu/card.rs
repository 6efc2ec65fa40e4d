//! The card of a game or of a mode: a picture, above a name and a line about it.

use arcade::{
    GameId,
    games::Scene,
    menu::{Item, Look, Page},
};
use glam::vec2;

use super::{
    badges::Emblem,
    picture::{self, FRAME, RADIUS},
    plate,
};
use crate::{
    canvas::{Canvas, Ink, Rect, TextStyle},
    screens::painter::{GAP, ScreenPainter},
};

const LOWEST_PICTURE: f32 = 64.0;
const VALUE: f32 = 19.0;
const FOOT: f32 = 10.0;
/// How far the card in focus rises.
const LIFT: f32 = 3.0;

fn title_size(width: f32) -> f32 {
    (width / 9.0).clamp(16.0, 23.0)
}

fn blurb_style(width: f32) -> TextStyle {
    TextStyle::regular(if width < 200.0 { 12.0 } else { 14.0 }).centred().colour(Ink::Muted)
}

/// The heights of the title, the blurb and the value, which all the cards of a page share.
fn text_heights(canvas: &mut Canvas, page: &Page, width: f32) -> [f32; 3] {
    let mut cards = page.items.iter().filter(|it| matches!(it.look, Look::Card(_) | Look::Mode(_)));
    let blurb = (cards.clone())
        .map(|card| canvas.paragraph_height(&card.detail, width - 2.0 * GAP, blurb_style(width)))
        .fold(0.0, f32::max);
    let value = if cards.any(|card| !card.value.is_empty()) { VALUE } else { 0.0 };
    [title_size(width) * 1.4, blurb, value]
}

/// The least that it needs, and the most that it can use.
pub fn heights(canvas: &mut Canvas, page: &Page, item: &Item, width: f32) -> [f32; 2] {
    let text = text_heights(canvas, page, width).iter().sum::<f32>() + FOOT;
    let tallest_picture = match item.look {
        Look::Card(_) => width * 1.25,
        _ => width.min(width * 0.35 + 84.0),
    };
    [LOWEST_PICTURE, tallest_picture.max(LOWEST_PICTURE)].map(|picture| picture + text)
}

pub fn paint(painter: &mut ScreenPainter<'_>, page: &Page, index: usize, place: Rect) {
    let (app, item) = (painter.app, &page.items[index]);
    let place = place.moved(0.0, if index == page.focus { -LIFT } else { 0.0 });
    match (item.look, page.game) {
        (Look::Card(game), _) => picture::in_theme_of(painter, game, |painter| {
            let subject = Subject { game, variant: 0, scene: app.demo(game), emblem: None };
            card(painter, page, index, place, subject);
        }),
        (Look::Mode(name), Some(game)) => {
            // Each mode has another view of the place.
            let variant = page.items[..index].iter().filter(|it| matches!(it.look, Look::Mode(_)));
            let (scene, emblem) = (app.poster(name), Some(Emblem::of_mode(name)));
            let subject = Subject { game, variant: variant.count(), scene, emblem };
            card(painter, page, index, place, subject);
        }
        _ => {}
    }
    if index == page.focus {
        // At home a card may be as light as the text.
        let ink = if page.game.is_none() { Ink::Gold } else { Ink::Text };
        plate::halo(painter.canvas, place, RADIUS, ink);
    }
}

/// What a card has a picture of.
struct Subject<'a> {
    game: GameId,
    variant: usize,
    scene: Option<Scene<'a>>,
    emblem: Option<Emblem>,
}

fn card(painter: &mut ScreenPainter<'_>, page: &Page, index: usize, place: Rect, of: Subject<'_>) {
    let item = &page.items[index];
    let [title, blurb, value] = text_heights(painter.canvas, page, place.w);
    let mut view = place;
    let mut text = view.cut_bottom(title + blurb + value + FOOT).padded(GAP, 0.0);

    // The plate reaches only as far under the view as hides its corners.
    let foot = { place }.cut_bottom(place.h - view.h + 2.0 * RADIUS);
    plate::raised(painter.canvas, foot, RADIUS, Ink::Panel);
    picture::view(painter, of.game, of.variant, view, Ink::Panel);
    plate::edge(painter.canvas, place, RADIUS, index == page.focus);
    let inside = view.inset(FRAME);
    // A large view can spare more room to show the place.
    let side = inside.size().min_element();
    let mut room = inside.inset(side * (side / 1600.0).clamp(0.05, 0.13));
    let radius = (inside.w * 0.1).clamp(13.0, 21.0).round();
    if of.emblem.is_some() {
        room.cut_left(radius);
    }
    picture::board(painter, of.game, of.scene, room);
    if let Some(emblem) = of.emblem {
        emblem.paint(painter.canvas, inside.min() + vec2(radius, radius), radius);
    }

    let canvas = &mut *painter.canvas;
    let style = TextStyle::bold(title_size(place.w)).centred().colour(Ink::Accent);
    canvas.text(&item.label, text.cut_top(title).moved(0.0, -2.0), style);
    canvas.paragraph(&item.detail, text.cut_top(blurb), blurb_style(place.w));
    canvas.text(
        &item.value,
        text.cut_top(value),
        TextStyle::bold(13.0).centred().colour(Ink::Gold),
    );
}
