//! The board takes all the room that the tools leave: they stand beside it, or above and below it.

use arcade::editor::Editor;

use super::{bars, draft_board, panel};
use crate::{
    canvas::{FINGER, Rect},
    screens::painter::{EDGE, GAP, ScreenPainter},
};

/// Of a bar of buttons: a finger, and the lip under it.
const BAR: f32 = FINGER + 4.0;
const NARROWEST_COLUMN: f32 = 300.0;
const WIDEST_COLUMN: f32 = 430.0;
/// On an upright tablet the tools do not stretch beyond this.
const WIDEST_BARS: f32 = 620.0;
/// A column that is higher than this has room for a large Play.
const LOFTY: f32 = 520.0;
const HIGHEST_COLUMN: f32 = 760.0;

pub fn paint(painter: &mut ScreenPainter<'_>, editor: &Editor) {
    let screen = painter.canvas.screen();
    let (margin, gap) = if painter.is_phone() { (6.0, 5.0) } else { (EDGE, GAP) };
    let mut board = screen.inset(margin);
    let is_beside = screen.w > 1.15 * screen.h;
    let mut tools = if is_beside {
        let width = (0.39 * screen.w).clamp(NARROWEST_COLUMN, WIDEST_COLUMN);
        let column = board.cut_right(width).lowered(HIGHEST_COLUMN);
        board.cut_right(margin);
        column
    } else {
        board.narrowed(WIDEST_BARS)
    };

    let status = editor.status(painter.language);
    let header = tools.cut_top(BAR);
    tools.cut_top(gap);
    let status_bar = tools.cut_top(bars::status_height(painter, &status, tools.w).max(BAR));
    tools.cut_top(gap);
    let is_lofty = is_beside && tools.h > LOFTY - 2.0 * BAR;
    let (tabs, play) = if is_lofty {
        let (tabs, play) = (tools.cut_top(BAR + 8.0), tools.cut_bottom(BAR + 12.0));
        tools = tools.padded(0.0, gap);
        (tabs, play)
    } else {
        let mut tabs = tools.cut_bottom(BAR + 4.0);
        tools.cut_bottom(gap);
        let play = tabs.cut_right(0.22 * tabs.w);
        tabs.cut_right(gap);
        (tabs, play)
    };
    if !is_beside {
        let rows = if screen.h < 760.0 { 2 } else { 3 };
        let panel = tools.cut_bottom(panel::height_of(rows));
        board = Rect { y: tools.y, h: tools.h - gap, ..board };
        tools = panel;
    }
    if !painter.is_phone() {
        bars::legend(painter, &mut board);
    }

    // This is also the order in which Tab goes through them.
    bars::header(painter, editor, header, gap);
    bars::status(painter, editor, &status, status_bar, gap);
    draft_board::paint(painter, editor, &status, board);
    panel::paint(painter, editor, tools);
    bars::tabs(painter, editor, tabs, gap);
    bars::play(painter, editor, play);
}
