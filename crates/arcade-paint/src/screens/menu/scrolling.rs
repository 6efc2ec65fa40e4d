//! A page's rows of items, scrolled so that the focus is in view.

use arcade::{input::Region, menu::Page};

use super::wrapping::{self, Line};
use crate::{
    canvas::{Canvas, FINGER, Ink, Rect},
    screens::painter::{GAP, ScreenPainter},
};

/// How much of the focused row's neighbours stays in view.
const NEIGHBOUR: f32 = FINGER + GAP;

pub fn rows(painter: &mut ScreenPainter<'_>, page: &Page, mut viewport: Rect) {
    let mut lines = wrapping::lines(painter.canvas, page, viewport.w);
    let overflow = |lines: &[Line]| (wrapping::height(lines) - GAP / 2.0 - viewport.h).max(0.0);
    // The scroll bar stands in the margin, and takes from the rows what more a finger needs.
    let lacking = FINGER - (painter.canvas.screen().w - viewport.max().x);
    if overflow(&lines) > 0.0 && lacking > 0.0 {
        viewport.w -= lacking;
        lines = wrapping::lines(painter.canvas, page, viewport.w);
    }
    let overflow = overflow(&lines);

    let mut rest = viewport.moved(0.0, GAP / 2.0);
    let mut band_of = |line: &Line| Rect { h: line.height, ..rest.cut_top(line.height + GAP) };
    let bands: Vec<_> = lines.iter().map(|line| (line, band_of(line))).collect();
    let focused = bands.iter().find(|(line, _)| line.items.contains(&page.focus));
    let focused = focused.map_or(viewport, |&(_, band)| band);
    let neighbour = ((viewport.h - focused.h) / 2.0).clamp(0.0, NEIGHBOUR);
    let wanted = (painter.motion.scroll())
        .max(focused.max().y + neighbour - viewport.max().y)
        .min(focused.y - neighbour - viewport.y)
        .clamp(0.0, overflow);
    let scroll = painter.motion.scroll_towards(wanted);

    painter.canvas.clip(viewport.padded(-GAP, 0.0));
    for (line, band) in bands {
        let band = band.moved(0.0, -scroll);
        if band.intersection(viewport).h > 0.0 {
            line.paint(painter, page, band);
        }
    }
    painter.canvas.unclip();
    if overflow > 0.0 {
        scroll_bar(painter.canvas, viewport, scroll, overflow, page.items.len());
    }
}

fn scroll_bar(canvas: &mut Canvas, viewport: Rect, scroll: f32, overflow: f32, items: usize) {
    let gutter = Rect { x: viewport.max().x, w: FINGER, ..viewport };
    let track = gutter.narrowed(6.0);
    let length = (track.h * track.h / (track.h + overflow)).max(24.0);
    let thumb = Rect { y: track.y + (track.h - length) * scroll / overflow, h: length, ..track };
    canvas.rounded(track, 3.0, Ink::Panel);
    canvas.rounded(thumb, 3.0, Ink::Muted);
    let region = Region::ScrollBar { items, top: track.y, bottom: track.max().y };
    canvas.add_region(gutter, region);
}
