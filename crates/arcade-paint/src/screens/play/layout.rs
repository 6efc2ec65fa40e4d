//! Chooses the plan that leaves the board largest, and paints all by it.

use arcade::{
    PlayView,
    game_kit::{Loudness, ease_out},
    input::{Control, Device, Target},
    menu::Layout,
    play::StarShow,
};
use glam::vec2;

use super::{
    bands, buttons, callout, columns, figures, lead, legend, lesson,
    plan::{Contents, Plan, SPACE},
    touch_pad, viewer,
};
use crate::{
    board::{Board, BoardLayout, Detail},
    canvas::{Canvas, Rect},
    screens::{
        ornaments::{self, ARCH_ASPECT, spring},
        painter::ScreenPainter,
    },
};

pub const MARGIN: f32 = 6.0;
/// A plan that reads better is kept, unless another makes the cells this much larger.
const GAIN: f32 = 1.04;

pub fn paint(painter: &mut ScreenPainter<'_>, view: &PlayView<'_>, board: &dyn Board) {
    if view.is_in_danger {
        lead::blush(painter);
    }
    let mut area = painter.canvas.screen().inset(MARGIN);
    let back = viewer::way_back(painter.language);
    let mut contents = contents(painter, view, board);
    if let Some(timeline) = view.timeline {
        viewer::paint(painter, view, timeline, &mut area);
        area.cut_bottom(SPACE);
        contents.buttons.push(&back);
        contents.keys.clear();
    }
    let plan = best_plan(painter.canvas, &contents, area);
    // The figures come first, so that what is collected knows where to fly, and flies over them.
    surroundings(painter, view, &contents, &plan);

    let detail = if view.hidden { Detail::Hidden } else { Detail::Full };
    painter.paint_board(view.game, board, plan.board, detail);
    painter.canvas.add_region(plan.board.outer(), plan.board.region());
    if painter.app.page().is_none_or(|page| page.layout != Layout::Dialog) {
        on_top(painter, view, &plan);
    }
}

/// Where [`paint`] puts the board, the callout and the rest, in a game that is being played.
pub fn plan(painter: &mut ScreenPainter<'_>, view: &PlayView<'_>, board: &dyn Board) -> Plan {
    let (contents, area) = (contents(painter, view, board), painter.canvas.screen().inset(MARGIN));
    best_plan(painter.canvas, &contents, area)
}

/// Where the stars of a win come in.
pub fn star_place(board: BoardLayout) -> Rect {
    let height = (board.whole().w / 3.2).clamp(84.0, 140.0);
    Rect::around(board.cells().centre(), vec2(ARCH_ASPECT, 1.0) * height)
}

fn contents<'a>(
    painter: &ScreenPainter<'_>,
    view: &'a PlayView<'_>,
    board: &dyn Board,
) -> Contents<'a> {
    let (buttons, keys) = view.legend.iter().partition(|line| buttons::icon(line).is_some());
    let wants_touch = painter.is_phone() || view.device == Device::Touch;
    Contents {
        shape: board.shape(Detail::Full),
        is_level: view.is_level,
        figures: view.hud.figures(painter.language),
        has_meter: view.hud.meter.is_some(),
        buttons,
        has_touch_pad: wants_touch && touch_pad::is_needed(&view.legend),
        goal: &view.hud.goal,
        keys,
    }
}

fn best_plan(canvas: &mut Canvas, contents: &Contents<'_>, area: Rect) -> Plan {
    let mut best = columns::two(canvas, contents, area);
    let bands = bands::plan(canvas, contents, area);
    // Each thumb needs its own side.
    let one_column =
        (!contents.has_touch_pad && area.w > area.h).then(|| columns::one(canvas, contents, area));
    for plan in [bands].into_iter().chain(one_column) {
        if plan.board.cell > best.board.cell * GAIN {
            best = plan;
        }
    }
    best
}

fn surroundings(
    painter: &mut ScreenPainter<'_>,
    view: &PlayView<'_>,
    contents: &Contents<'_>,
    plan: &Plan,
) {
    let lesser = if plan.is_column { figures::column } else { figures::row };
    lesser(painter, view, contents.lesser_figures(), plan.panel);
    if let Some(stat) = contents.figures.first() {
        lead::paint(painter, stat, view.is_in_danger, plan.lead);
    }
    for (line, &place) in contents.buttons.iter().zip(&plan.buttons) {
        buttons::paint(painter, view, line, place);
    }
    if let Some(halves) = plan.touch_pad {
        touch_pad::paint(painter, view, halves);
    }
    let mut keys = contents.keys.clone();
    keys.retain(|line| view.is_beginning && !line.triggers.is_empty());
    keys.retain(|line| !(contents.has_touch_pad && touch_pad::has(line)));
    let legend = if plan.is_column { legend::column } else { legend::rows };
    legend(painter, contents.goal, &keys, plan.legend);
}

/// What comes and goes: a count or a callout, and the show that ends a game.
fn on_top(painter: &mut ScreenPainter<'_>, view: &PlayView<'_>, plan: &Plan) {
    painter.canvas.begin_layer();
    if let Some(count) = view.hud.countdown {
        // Before the first piece, the middle of the board is empty.
        let cells = plan.board.cells();
        callout::count(painter.canvas, count, Rect { h: cells.h * 0.7, ..cells });
    } else if let Some(count) = view.lead_in {
        callout::count(painter.canvas, count, plan.callout);
    } else if let Some(lesson) = &view.lesson {
        lesson::paint(painter, lesson, plan);
    } else if let Some(mut callout) = view.hud.callout.clone() {
        if plan.board.is_turned && callout.what.loudness == Loudness::Quiet {
            // The second line of news may name a direction, which would be wrong.
            callout.what.lines.truncate(1);
        }
        if callout.what.loudness == Loudness::Quiet
            && !plan.is_column
            && plan.callout.contains(plan.panel.centre())
        {
            callout::blank(painter.canvas, &callout, plan.panel);
        }
        callout::words(painter, &callout, plan.callout);
    }
    if let Some(show) = view.star_show {
        stars(painter, show, star_place(plan.board));
    }
    if view.is_over {
        // A tap anywhere skips the show.
        painter.canvas.clear_targets();
        painter.canvas.add_button(painter.canvas.screen(), Target::Control(Control::Select));
    }
}

fn stars(painter: &mut ScreenPainter<'_>, show: StarShow, place: Rect) {
    let (is_still, canvas) = (painter.app.settings().reduced_motion, &mut *painter.canvas);
    if is_still {
        return ornaments::star_arch(canvas, place, StarShow { beats: f32::MAX, ..show });
    }
    ornaments::rays(canvas, place.centre(), 460.0, ease_out(show.beats / 2.0), show.beats * 0.15);
    let mark = canvas.mark();
    ornaments::star_arch(canvas, place, show);
    canvas.zoom_since(mark, place.centre(), spring(show.beats + 1.0), 0.0);
}
