//! Chooses the plan that leaves the board largest, and paints all by it.

use arcade::{
    Legend, PlayView,
    input::{Device, Target},
    text::Phrase,
};
use glam::vec2;

use super::{
    bands, buttons, callout, columns, hud, legend,
    plan::{Contents, Plan, SPACE},
    touch_pad, viewer,
};
use crate::{
    board::{Board, Detail},
    canvas::{Canvas, Rect},
    screens::painter::ScreenPainter,
};

const MARGIN: f32 = 6.0;
/// A plan that reads better is kept, unless another makes the cells this much larger.
const GAIN: f32 = 1.04;

pub fn paint(painter: &mut ScreenPainter<'_>, view: &PlayView<'_>, board: &dyn Board) {
    let mut area = painter.canvas.screen().inset(MARGIN);
    let back = Legend {
        label: painter.say(Phrase::Back).into(),
        triggers: Vec::new(),
        language: painter.language,
        target: Some(Target::Back),
    };
    let (buttons, keys) = match view.timeline {
        Some(timeline) => {
            viewer::paint(painter, &view.legend, timeline, &mut area);
            area.cut_bottom(SPACE);
            (vec![&back], Vec::new())
        }
        None => view.legend.iter().partition(|line| buttons::icon(line).is_some()),
    };
    let wants_touch = painter.is_phone() || view.device == Device::Touch;
    let contents = Contents {
        shape: board.shape(Detail::Full),
        figures: view.hud.figures(painter.language),
        meter: view.hud.meter.as_ref().map_or(0.0, hud::meter_height),
        buttons,
        has_touch_pad: wants_touch && touch_pad::is_needed(&view.legend),
        goal: &view.hud.goal,
        keys,
    };
    let plan = best_plan(painter.canvas, &contents, area);
    surroundings(painter, view, &contents, &plan);

    let (layout, detail) = (plan.board, if view.hidden { Detail::Hidden } else { Detail::Full });
    painter.paint_board(view.game, board, layout, detail);
    painter.canvas.add_region(layout.outer(), layout.region());
    if painter.app.page().is_none() {
        let cells = layout.cells();
        let centre = vec2(cells.centre().x, cells.y + cells.h * board.callout_height());
        callout::paint(painter, view, centre, layout.is_turned);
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
    hud::heading(painter, view, plan.heading);
    let is_urgent = view.hud.meter.as_ref().is_some_and(|meter| meter.urgent);
    let figures = if plan.is_column { hud::column } else { hud::row };
    figures(painter, &contents.figures, is_urgent, plan.figures);
    if let Some(meter) = &view.hud.meter {
        hud::meter(painter, meter, plan.meter);
    }
    for (line, &place) in contents.buttons.iter().zip(&plan.buttons) {
        buttons::paint(painter, &view.hud, line, place);
    }
    if let Some(halves) = plan.touch_pad {
        touch_pad::paint(painter, &view.legend, halves);
    }
    let mut keys = contents.keys.clone();
    keys.retain(|line| view.is_beginning && !line.triggers.is_empty());
    keys.retain(|line| !(contents.has_touch_pad && touch_pad::has(line)));
    let legend = if plan.is_column { legend::column } else { legend::rows };
    legend(painter, contents.goal, &keys, plan.legend);
}
