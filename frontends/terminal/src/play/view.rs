//! A game or a replay: its board, and all that stands round it.

use arcade::{
    PlayView,
    game_kit::Meter,
    input::{Region, Target, ViewerButton},
    palette::{DANGER, GOLD, MUTED, TEXT, WHITE},
    play::Timeline,
    text::clock,
};

use super::{
    callouts, figures,
    layout::{Arrangement, Planner},
    lesson,
};
use crate::{
    board, games, legend,
    paint::{Area, Canvas, CellGrid, Extent, Ink, text},
};

/// Draws nothing if there is too little room, and returns the size that it needs.
pub fn draw(canvas: &mut Canvas, view: &PlayView) -> Result<(), Extent> {
    canvas.theme.accent = view.game.accent();
    let board = games::board_of(view.scene);
    let layout = Planner { view, board: &*board, theme: canvas.theme }.plan(canvas.area())?;

    let grid = CellGrid::centred(layout.board, board.size(), layout.zoom);
    board::draw_frame(canvas, grid);
    if view.is_in_danger {
        canvas.border(grid.frame(), Ink::of(DANGER).bold());
    }
    canvas.add_region(canvas.area(), grid.region());
    if view.hidden {
        board::draw_cover(canvas, grid);
    } else {
        board.draw(canvas, grid);
        board.draw_sides(canvas, grid);
        callouts::draw(canvas, grid.frame(), view);
    }

    draw_header(canvas, layout.header.inset(1, 0), view, &view.title, view.hud.meter.as_ref());
    match layout.arrangement {
        Arrangement::Beside => {
            figures::draw_column(canvas, layout.stats, view, &*board);
            legend::draw_column(canvas, layout.legend, &view.legend);
        }
        Arrangement::Stacked => {
            figures::draw_rows(canvas, layout.stats, view, &*board);
            legend::draw_rows(canvas, layout.legend, &view.legend);
        }
    }
    if let Some(shown) = &view.lesson {
        lesson::draw(canvas, grid, shown);
    }
    if let Some(timeline) = view.timeline {
        draw_timeline(canvas, layout.timeline.inset(1, 0), view, timeline);
    }
    Ok(())
}

pub fn draw_header(
    canvas: &mut Canvas,
    mut row: Area,
    view: &PlayView,
    title: &str,
    meter: Option<&Meter>,
) {
    let theme = canvas.theme;
    if let Some(meter) = meter {
        draw_meter(canvas, row.take_right(row.width * 2 / 5), meter);
        row.take_right(1);
    }
    let name = format!("‹ {}", theme.say(view.game.title()));
    canvas.add_button(Area { width: text::width(&name), ..row }, Target::Back);
    row = canvas.write(row, &name, Ink::of(theme.accent).bold());
    if let Some(badge) = view.badge {
        row.take_left(1);
        canvas.pill(row.take_left(text::width(badge) + 2), badge, theme.accent);
    }
    canvas.write(row, &format!("  {title}"), Ink::of(TEXT));
}

fn draw_meter(canvas: &mut Canvas, row: Area, meter: &Meter) {
    let colour = if meter.urgent { DANGER } else { canvas.theme.accent };
    let ink = if meter.urgent { Ink::of(DANGER).marked() } else { Ink::of(TEXT) };
    let mut bar = canvas.write_right(row, &meter.text, ink.bold());
    bar.take_right(1);
    canvas.bar(bar, meter.fraction, colour);
    for &mark in &meter.star_marks {
        let x = bar.x + (mark * (bar.width - 1) as f32).round() as i32;
        let (star, colour) = if meter.fraction >= mark { ('★', GOLD) } else { ('☆', MUTED) };
        canvas.clipped(bar).put(x, bar.y, star, Ink::of(colour));
    }
}

pub fn draw_timeline(canvas: &mut Canvas, mut row: Area, view: &PlayView, timeline: Timeline) {
    let state = row.take_left(7);
    let symbol = if timeline.running { '►' } else { '‖' };
    canvas.write(state, &format!("{symbol} {}", timeline.speed), Ink::of(TEXT).bold());
    canvas.add_button(state, Target::Viewer(ViewerButton::PlayPause));

    // The present time is padded, so that the bar keeps its length.
    let (now, length) = (clock(timeline.now), clock(timeline.length));
    let times = format!("  {now:>0$} / {length}", length.len());
    let bar = canvas.write_right(row, &times, Ink::of(MUTED));
    canvas.bar(bar, timeline.fraction(), canvas.theme.accent);
    let mut mark = |point: f32, sign, colour| {
        let x = bar.x + (point * (bar.width - 1) as f32).round() as i32;
        canvas.put(x, bar.y, sign, Ink::of(colour));
    };
    if let Some(review) = &view.review {
        review.progress().into_iter().for_each(|point| mark(point, '›', GOLD));
        review.points().for_each(|point| mark(point, '◆', GOLD));
    }
    mark(timeline.fraction(), '●', WHITE);
    canvas
        .add_region(bar, Region::Timeline { left: bar.x as f32, right: (bar.right() - 1) as f32 });
}
