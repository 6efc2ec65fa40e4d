//! The pages that have a title and a back button.

use arcade::{
    menu::{Look, Page},
    text::Phrase,
};

use super::scrolling;
use crate::{
    canvas::{Align, FINGER, Ink, Rect, TextStyle},
    screens::{
        painter::{EDGE, GAP, ScreenPainter},
        widgets,
    },
};

const PAGE_WIDTH: f32 = 980.0;
const LIST_WIDTH: f32 = 680.0;
const NARROWEST_WITH_DEMO: f32 = 700.0;
const NARROWEST_CAPTION: f32 = 480.0;

pub fn list(painter: &mut ScreenPainter<'_>, page: &Page, area: Rect) {
    let area = header(painter, page, area.narrowed(LIST_WIDTH + 3.0 * EDGE));
    scrolling::rows(painter, page, area);
}

/// A list, beside the game's bot at play if there is room for that.
pub fn list_with_demo(painter: &mut ScreenPainter<'_>, page: &Page, area: Rect) {
    if area.w < NARROWEST_WITH_DEMO {
        return list(painter, page, area);
    }
    let mut area = header(painter, page, area.narrowed(PAGE_WIDTH + 3.0 * EDGE));
    let picture = area.cut_right(area.w * 0.4).padded(0.0, 4.0).lowered(area.w);
    let picture = Rect { y: area.y + 4.0, ..picture };
    area.cut_right(FINGER);
    scrolling::rows(painter, page, area);
    if let Some(game) = page.game {
        widgets::miniature(painter, game, painter.app.demo(game), picture, 16.0);
    }
}

/// A campaign's levels, under the name and best result of the focused one.
pub fn levels(painter: &mut ScreenPainter<'_>, page: &Page, area: Rect) {
    let mut area = header(painter, page, area.narrowed(LIST_WIDTH + 7.0 * EDGE));
    let is_narrow = area.w < NARROWEST_CAPTION;
    let mut caption = area.cut_top(if is_narrow { 50.0 } else { 36.0 }).padded(4.0, 0.0);
    scrolling::rows(painter, page, area);
    if let Some(item) = page.focused() {
        let locked = matches!(item.look, Look::Level { locked: true, .. });
        let note = if locked { painter.say(Phrase::Locked) } else { &item.value };
        let style = TextStyle::regular(15.0).colour(Ink::Muted);
        if is_narrow {
            painter.canvas.text(note, caption.cut_bottom(24.0), style);
        } else {
            let width = painter.canvas.text_width(note, style);
            painter.canvas.text(note, caption.cut_right(width + GAP), style.align(Align::Right));
        }

        let number =
            painter.language.fill(Phrase::LevelNumbered, &[("level", item.label.as_str().into())]);
        let name = format!("{number} · {}", item.detail);
        painter.canvas.text(&name, caption, TextStyle::bold(19.0).colour(Ink::Accent));
    }
}

/// Paints the title, and returns the room below it.
fn header(painter: &mut ScreenPainter<'_>, page: &Page, area: Rect) -> Rect {
    let mut area = area.inset(painter.page_margin());
    let (size, gap) = if painter.is_phone() { (22.0, GAP) } else { (27.0, 1.5 * GAP) };
    let (style, width) = (widgets::detail_style(), area.w - FINGER - 1.5 * GAP);
    let subtitle = match page.subtitle.as_str() {
        "" => 0.0,
        text => painter.canvas.paragraph_height(text, width, style),
    };
    let mut band = area.cut_top((size * 1.3 + subtitle).max(FINGER));
    widgets::back_button(painter, &mut band);
    band.cut_left(1.5 * GAP);
    painter.canvas.paragraph(&page.subtitle, band.cut_bottom(subtitle), style);
    painter.canvas.text(&page.title, band, TextStyle::bold(size).colour(Ink::Accent));
    area.cut_top(gap);
    area
}

/// Any page but a dialog.
pub fn page(painter: &mut ScreenPainter<'_>, page: &Page, area: Rect) {
    match page.layout {
        arcade::menu::Layout::Home => super::home::home(painter, page, area),
        arcade::menu::Layout::Showcase => list_with_demo(painter, page, area),
        arcade::menu::Layout::Map => levels(painter, page, area),
        _ => list(painter, page, area),
    }
}
