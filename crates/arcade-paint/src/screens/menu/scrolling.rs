//! Keeps the focus of a long page in view, unless a finger has scrolled it.

use arcade::{
    input::{List, Region},
    menu::{Layout, Page},
};

use super::{item, wrapping::Lines};
use crate::{
    canvas::{FINGER, Ink, Rect},
    screens::painter::{EDGE, GAP, ScreenPainter},
};

/// How much of the focused row's neighbours stays in view.
const NEIGHBOUR: f32 = FINGER + EDGE;

/// A page's rows of items.
pub fn rows(painter: &mut ScreenPainter<'_>, page: &Page, mut viewport: Rect) {
    let mut lines = Lines::of(painter, page, viewport.size());
    if lines.height() > viewport.h + 0.5 {
        viewport = beside_bar(painter, viewport);
        lines = Lines::of(painter, page, viewport.size());
    }
    let is_centred = matches!(page.layout, Layout::Home | Layout::Showcase);
    let above = if is_centred { (viewport.h - lines.height()).max(0.0) / 2.0 } else { 0.0 };
    let places = lines.places(viewport.moved(0.0, above));
    let focused = places.get(page.focus).copied().unwrap_or(viewport);
    scrolled(painter, page, viewport, lines.height(), focused, |painter, scroll| {
        for (index, place) in places.iter().map(|place| place.moved(0.0, -scroll)).enumerate() {
            if place.intersection(viewport).h > 0.0 {
                item::paint(painter, page, index, place);
            }
        }
    });
}

/// The scroll bar stands in the margin, and takes from the viewport what more a finger needs.
pub fn beside_bar(painter: &ScreenPainter<'_>, viewport: Rect) -> Rect {
    Rect { w: viewport.w.min(painter.canvas.screen().w - FINGER - viewport.x), ..viewport }
}

/// Shows content of this `height`, which `paint` must move up by the length that it is given.
/// `focused` is where the focus would be if it were not moved.
pub fn scrolled(
    painter: &mut ScreenPainter<'_>,
    page: &Page,
    viewport: Rect,
    height: f32,
    focused: Rect,
    paint: impl FnOnce(&mut ScreenPainter<'_>, f32),
) {
    let overflow = Some(height - viewport.h).filter(|&it| it > 0.5).unwrap_or(0.0);
    let present = painter.motion.scroll();
    let to_middle = ((viewport.h - focused.h) / 2.0).max(0.0);
    // A focus that is out of sight, as when a page opens, is brought to the middle.
    let is_in_sight = focused.moved(0.0, -present).intersection(viewport).h > 0.0;
    let neighbour = if is_in_sight { to_middle.min(NEIGHBOUR) } else { to_middle };
    let wanted = present
        .max(focused.max().y + neighbour - viewport.max().y)
        .min(focused.y - neighbour - viewport.y)
        .clamp(0.0, overflow);
    let scroll = match painter.app.scroll() {
        Some(by_finger) => painter.motion.scroll_to(by_finger.min(overflow)),
        None => painter.motion.scroll_towards(wanted),
    };

    painter.canvas.clip(viewport.padded(-GAP, 0.0));
    paint(painter, scroll);
    painter.canvas.unclip();
    if overflow > 0.0 {
        bar(painter, page, viewport, scroll, overflow);
    }
}

fn bar(painter: &mut ScreenPainter<'_>, page: &Page, viewport: Rect, scroll: f32, overflow: f32) {
    let gutter = Rect { x: viewport.max().x, w: FINGER, ..viewport }.padded(0.0, EDGE);
    let track = gutter.narrowed(8.0);
    let length = (track.h * viewport.h / (viewport.h + overflow)).max(24.0);
    let thumb = Rect { y: track.y + (track.h - length) * scroll / overflow, h: length, ..track };
    painter.canvas.rounded(track.inset(-2.0), 6.0, Ink::Well);
    painter.canvas.rounded(thumb, 4.0, Ink::Accent);
    let scale = painter.canvas.frame().size[0] as f32 / painter.canvas.screen().w;
    let list = List { scale, height: viewport.h, overflow, scroll };
    let (items, top, bottom) = (page.items.len(), track.y, track.max().y);
    let region = Region::ScrollBar { items, top, bottom, list };
    painter.canvas.add_region(gutter, region);
}
