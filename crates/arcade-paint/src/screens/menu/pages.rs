//! Any page but a dialog.

use arcade::menu::{Layout, Look, Page};

use super::{daily, exhibit, header::Header, home::home, past_game, path, scrolling, seat};
use crate::{
    canvas::{FINGER, Rect},
    screens::painter::{EDGE, ScreenPainter},
};

const WIDE: f32 = 1020.0;
const NARROW: f32 = 720.0;
const NARROWEST_WITH_PREVIEW: f32 = 760.0;

pub fn page(painter: &mut ScreenPainter<'_>, page: &Page, area: Rect) {
    let seats = page.items.iter().filter(|item| seat::is_card(item)).count();
    let has_cards = seats > 4
        || page.items.iter().any(|item| matches!(item.look, Look::Mode(_) | Look::RoomCode));
    let (width, body): (f32, fn(&mut ScreenPainter<'_>, &Page, Rect)) = match page.layout {
        Layout::Home => return home(painter, page, area),
        Layout::Map => (NARROW + 10.0 * EDGE, path::paint),
        Layout::Daily => (WIDE, daily::paint),
        Layout::Gallery => (WIDE, gallery),
        _ if painter.app.exhibit().is_some() => (WIDE, exhibit::paint),
        _ if has_cards => (WIDE, scrolling::rows),
        _ => (NARROW, scrolling::rows),
    };
    let mut column = area.narrowed(width);
    let header = Header::cut_from(painter, page, &mut column);
    body(painter, page, column.padded(painter.page_margin(), 0.0));
    header.paint(painter, page);
}

/// A list of past games. Given room, the one in focus, or else the first, is shown large beside it.
fn gallery(painter: &mut ScreenPainter<'_>, page: &Page, mut area: Rect) {
    let shown = page.items.iter().skip(page.focus).find_map(|item| match item.look {
        Look::PastGame { game, .. } => Some((item, game)),
        _ => None,
    });
    if let Some((item, game)) = shown.filter(|_| area.w >= NARROWEST_WITH_PREVIEW) {
        let side = area.cut_right(area.w * 0.38).padded(0.0, painter.list_margin());
        past_game::preview(painter, item, game, Rect { h: side.h.min(side.w * 1.2), ..side });
        area.cut_right(FINGER);
    }
    scrolling::rows(painter, page, area);
}
