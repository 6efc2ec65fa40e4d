//! Figures above the board. Buttons stand beside them, or under the thumbs if the screen is narrow.

use super::{
    figures, legend,
    plan::{Contents, Plan, SPACE},
};
use crate::{
    board::BoardLayout,
    canvas::{Canvas, FINGER, Rect},
};

/// The height of the figures, without a meter and with one.
const FIGURES: [f32; 2] = [66.0, 76.0];
const NARROWEST_FIGURES: f32 = 380.0;
const WIDEST_BUTTON: f32 = 92.0;
const WIDEST_IN_ROW: f32 = 190.0;
const WIDTH_FOR_LEVELS: f32 = 860.0;
/// A lower screen keeps no room for the goal, and has lower touch controls.
const TALL: f32 = 580.0;
/// A callout stands between the figures and the board if there is this much room.
const LOWEST_CALLOUT: f32 = 56.0;
const HIGHEST_CALLOUT: f32 = 110.0;

pub fn plan(canvas: &mut Canvas, contents: &Contents<'_>, area: Rect) -> Plan {
    let (count, is_tall) = (contents.buttons.len() as f32, area.h >= TALL);
    let least_width = NARROWEST_FIGURES + count * (FINGER + 2.0 * SPACE);
    let has_button_row = area.w < least_width;

    let figures = FIGURES[usize::from(contents.has_meter || contents.is_level)];
    let button_row = if has_button_row { FINGER + SPACE } else { 0.0 };
    let touch_pad = match (contents.has_touch_pad, is_tall) {
        (false, _) => 0.0,
        (true, false) => FINGER + SPACE,
        (true, true) => 64.0 + SPACE,
    };
    let mut below = area;
    let (pad_row, button_row) = (below.cut_bottom(touch_pad), below.cut_bottom(button_row));
    let mut room = below;
    room.cut_top(figures + SPACE);
    room.cut_bottom(if is_tall { legend::height_to_keep(canvas, contents, area.w) } else { 0.0 });
    let board = BoardLayout::fit(canvas, contents.shape, room);

    // The bands are as wide as the board, unless that would crowd them.
    let whole = board.whole();
    let (width, foot) = if contents.is_level {
        (WIDTH_FOR_LEVELS, room.y)
    } else {
        let has_gap = whole.y - room.y >= LOWEST_CALLOUT;
        (
            whole.w.max(least_width),
            if has_gap { room.y.max(whole.y - HIGHEST_CALLOUT) } else { whole.y },
        )
    };
    let mut top = Rect { y: foot - SPACE - figures, h: figures, ..area }.narrowed(width);
    let gap = Rect { y: foot, h: whole.y - foot, ..top };
    let lead = top.cut_left((top.w * 0.27).clamp(88.0, 150.0));
    top.cut_left(SPACE);
    let under_space =
        |row: Rect| Rect { y: row.y + SPACE, h: row.h - SPACE, ..row }.narrowed(width);
    let buttons = if has_button_row {
        under_space(button_row).narrowed(count * WIDEST_IN_ROW)
    } else {
        let spare = top.w + lead.w - NARROWEST_FIGURES;
        let mut buttons = top.cut_right((spare / count).min(WIDEST_BUTTON + SPACE) * count);
        buttons.cut_left(SPACE);
        buttons.lowered(64.0)
    };
    let hugging = top.w.min(figures::row_width(contents.lesser_figures()));
    below.cut_top(whole.max().y - below.y);
    Plan {
        board,
        is_column: false,
        lead,
        panel: Rect { w: if has_button_row { top.w } else { hugging }, ..top },
        buttons: buttons.columns(contents.buttons.len(), SPACE).collect(),
        touch_pad: contents.has_touch_pad.then(|| {
            let mut row = under_space(pad_row);
            let half = row.w / 2.0 - SPACE;
            [row.cut_left(half), row.cut_right(half)]
        }),
        legend: below,
        callout: if gap.h >= LOWEST_CALLOUT {
            { gap }.cut_bottom(gap.h.min(HIGHEST_CALLOUT))
        } else {
            top
        },
    }
}
