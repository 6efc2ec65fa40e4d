//! Figures at the left of the board, and buttons at its right or under the figures.

use super::{
    figures,
    plan::{Contents, Plan, SPACE},
};
use crate::{
    board::BoardLayout,
    canvas::{Canvas, FINGER, Rect},
    screens::painter::GAP,
};

const NARROWEST: f32 = 150.0;
const WIDEST: f32 = 190.0;
/// The width of a wide level's board, as a multiple of its height.
const WIDE_LEVEL: f32 = 1.3;
const TOUCH_PAD: f32 = 60.0;
/// Beside a small board, columns are still this high.
const LOWEST: f32 = 480.0;
const LOWEST_CALLOUT: f32 = 84.0;
const HIGHEST_CALLOUT: f32 = 170.0;
const WIDEST_CALLOUT: f32 = 300.0;

/// A column on each side.
pub fn two(canvas: &Canvas, contents: &Contents<'_>, area: Rect) -> Plan {
    let room = area.padded(NARROWEST + GAP, 0.0);
    let board = BoardLayout::fit(canvas, contents.shape, room);
    // A level's columns stand where those of a wide board would.
    let span =
        board.whole().w.max(if contents.is_level { room.w.min(room.h * WIDE_LEVEL) } else { 0.0 });
    let middle = area.narrowed(span);
    let column = column(contents, area, board, ((area.w - span) / 2.0 - GAP).min(WIDEST));
    let mut left = Rect { x: middle.x - GAP - column.w, ..column };
    let mut right = Rect { x: middle.max().x + GAP, ..column };
    let touch_pad = contents.has_touch_pad.then(|| {
        [&mut left, &mut right].map(|side| side.cut_bottom(TOUCH_PAD + SPACE).cut_bottom(TOUCH_PAD))
    });
    let (height, gap) = if area.h < LOWEST { (FINGER, SPACE) } else { (54.0, GAP) };
    let buttons = contents.buttons.iter().map(|_| right.cut_top(height + gap).cut_top(height));
    let buttons = buttons.collect();
    Plan { buttons, touch_pad, legend: right, ..with_figures(contents, board, area, left) }
}

/// One column, which leaves a wide board more room.
pub fn one(canvas: &Canvas, contents: &Contents<'_>, area: Rect) -> Plan {
    let count = contents.buttons.len();
    let least = NARROWEST.max(count as f32 * (FINGER + SPACE) - SPACE);
    let fit = |width: f32| {
        let room = Rect { x: area.x + width + GAP, w: area.w - width - GAP, ..area };
        BoardLayout::fit(canvas, contents.shape, room)
    };
    let most = if contents.is_level { least } else { WIDEST.max(least) };
    let width = (area.w - GAP - fit(least).whole().w - 1.0).clamp(least, most);
    let board = fit(width);
    let x = if contents.is_level { area.x } else { board.whole().x - GAP - width };
    let mut left = Rect { x, ..column(contents, area, board, width) };
    let buttons = left.cut_bottom(FINGER + SPACE).cut_bottom(FINGER);
    let buttons = buttons.columns(count, SPACE).collect();
    Plan { buttons, ..with_figures(contents, board, area, left) }
}

fn column(contents: &Contents<'_>, area: Rect, board: BoardLayout, w: f32) -> Rect {
    let height = if contents.is_level { area.h.min(area.w) } else { board.whole().h };
    Rect { w, ..area.lowered(height.max(LOWEST)) }
}

fn with_figures(contents: &Contents<'_>, board: BoardLayout, area: Rect, mut column: Rect) -> Plan {
    let is_low = column.h < 400.0;
    let lead = column.cut_top(if is_low { 66.0 } else { 108.0 });
    column.cut_top(if is_low { SPACE } else { GAP });
    let mut callout = column;
    let wanted = figures::column_height(contents, is_low);
    let panel = column.cut_top(wanted.min(column.h));
    column.cut_top(SPACE);

    callout = callout
        .cut_bottom(column.h.max(LOWEST_CALLOUT))
        .cut_top(column.h.clamp(LOWEST_CALLOUT, HIGHEST_CALLOUT));
    let right = board.whole().x - SPACE;
    let x = area.x.max(right - WIDEST_CALLOUT).min(callout.x);
    let callout = Rect { x, w: (right - x).min(WIDEST_CALLOUT), ..callout };
    let (buttons, touch_pad) = (Vec::new(), None);
    Plan { board, is_column: true, lead, panel, buttons, touch_pad, legend: column, callout }
}
