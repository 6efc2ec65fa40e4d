//! The score, the other figures and the goal.

use arcade::{
    PlayView,
    game_kit::{Hud, Stat, StatRole},
    palette::{DANGER, GOLD, MUTED, TEXT},
    text::Phrase,
};

use super::layout::stats_rows;
use crate::{
    board::{self, Board},
    paint::{Area, Canvas, Ink, text},
};

const GAP: i32 = 2;
/// The columns of the bar beside a passing figure.
const GAUGE: i32 = 5;

/// Each label over its value, and the goal under them all.
pub fn draw_column(canvas: &mut Canvas, mut area: Area, view: &PlayView, board: &dyn Board) {
    let hud = &view.hud;
    let goal_rows = 1 + text::wrap(&hud.goal, area.width).len() as i32;
    let is_roomy = 3 * hud.stats.len() as i32 + goal_rows <= area.height;
    for (index, stat) in hud.stats.iter().enumerate() {
        if !repeats_label(hud, index) {
            area.take_top((is_roomy && index > 0).into());
            canvas.write(area.take_top(1), &stat.label, Ink::of(MUTED));
        }
        draw_value(canvas, area.take_top(1), board, view, index);
    }
    area.take_top(1);
    canvas.write(area.take_top(1), canvas.theme.say(Phrase::Goal), Ink::of(MUTED));
    canvas.paragraph(&mut area, &hud.goal, Ink::of(TEXT));
}

/// Side by side, and the goal under them if there is a row for it.
pub fn draw_rows(canvas: &mut Canvas, mut area: Area, view: &PlayView, board: &dyn Board) {
    let (hud, theme, rows) = (&view.hud, canvas.theme, stats_rows(area.width));
    let indices: Vec<_> = (0..hud.stats.len()).collect();
    // A goal's picture says what its label would.
    let label = |stat: &Stat| match stat.goal.and_then(|mark| board.goal_face(mark, theme)) {
        Some(_) => String::new(),
        None => format!("{} ", stat.label),
    };
    let width = |stat: &Stat| {
        let gauge = stat.gauge.map_or(0, |_| 1 + GAUGE);
        text::width(&label(stat)).max(4) + text::width(&stat.value) + gauge + GAP
    };
    for indices in indices.chunks(hud.stats.len().div_ceil(rows as usize).max(1)) {
        let total: i32 = indices.iter().map(|&index| width(&hud.stats[index])).sum();
        let mut row = area.take_top(1).narrowed(total - GAP);
        for &index in indices {
            let stat = &hud.stats[index];
            let rest = canvas.write(row.take_left(width(stat)), &label(stat), Ink::of(MUTED));
            draw_value(canvas, rest, board, view, index);
        }
    }
    canvas.write_centred(area, &hud.goal, Ink::of(MUTED));
}

fn repeats_label(hud: &Hud, index: usize) -> bool {
    index > 0 && hud.stats[index - 1].label == hud.stats[index].label
}

/// The figure that decides the game takes the game's colour, and is marked when in danger.
fn draw_value(canvas: &mut Canvas, row: Area, board: &dyn Board, view: &PlayView, index: usize) {
    let (stats, stat) = (&view.hud.stats, &view.hud.stats[index]);
    let lead = stats.iter().position(|stat| stat.role == StatRole::Lead);
    let ink = match stat.gauge {
        _ if lead == Some(index) && view.is_in_danger => Ink::of(DANGER).marked(),
        _ if lead.unwrap_or(0) == index => Ink::of(canvas.theme.accent),
        Some(_) => Ink::of(GOLD),
        None => Ink::of(TEXT),
    };
    let row = board::draw_goal(canvas, row, board, stat);
    let mut rest = canvas.write(row, &stat.value, ink.bold());
    if let Some(left) = stat.gauge {
        rest.take_left(1);
        canvas.bar(rest.take_left(GAUGE), left, GOLD);
    }
}
