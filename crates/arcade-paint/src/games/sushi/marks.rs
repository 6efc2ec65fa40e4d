//! What points a cell out: the pointer, the chosen tile, the hint, a refusal, and what a
//! loss left undone.

use std::f32::consts::TAU;

use arcade::{
    games::sushi::SushiPresenter,
    palette::{Rgb, WHITE},
};
use glam::vec2;
use grid_core::Pos;
use match3::View;

use crate::{
    art::Icon,
    board::BoardPainter,
    canvas::{Canvas, Faded, Pose, Rect},
};

/// Gold would be lost on the mat, and among the specials.
const HINT: Rgb = Rgb::hex(0x5fe3ff);
const ALARM: Rgb = Rgb::hex(0xf5222d);
const LACQUER: Rgb = Rgb::hex(0x2a0f0a);

pub fn under_tiles(painter: &mut BoardPainter<'_>, presenter: &SushiPresenter) {
    let (layout, picker) = (painter.layout, presenter.picker);
    let is_mat = |&pos: &Pos| presenter.view().grid().get(pos).is_some_and(|cell| !cell.hole);
    for pos in presenter.hint.into_iter().flat_map(<[Pos; 2]>::from) {
        painter.canvas.rounded(layout.rect(pos), layout.cell * 0.15, HINT.mix(WHITE, 0.6));
    }
    for (pos, strength) in [(picker.hovered.filter(is_mat), 0.7), (picker.selected, 1.0)] {
        if let Some(pos) = pos {
            painter.canvas.rounded(layout.rect(pos), layout.cell * 0.2, WHITE.faded(strength));
        }
    }
}

pub fn over_tiles(painter: &mut BoardPainter<'_>, presenter: &SushiPresenter, seconds: f32) {
    let (layout, cell) = (painter.layout, painter.layout.cell);
    if let Some(leftovers) = presenter.leftovers() {
        return loss(painter, presenter.view(), leftovers, seconds);
    }
    if let Some((from, to)) = presenter.hint {
        let (from, to) = (layout.centre(from), layout.centre(to));
        let both = Rect::around(from.midpoint(to), (from - to).abs() + cell);
        frame(painter.canvas, both, cell, HINT);
        // Two specials go off differently, depending on which of them is moved.
        let arrow = Pose::new(both.centre(), cell * 0.26).turned((to - from).to_angle());
        painter.canvas.disc(arrow.centre, cell * 0.19, LACQUER);
        painter.canvas.sprite(Icon::Arrow, arrow, HINT);
    }
    if let Some(pos) = presenter.picker.selected {
        frame(painter.canvas, layout.rect(pos), cell, WHITE);
    }
    painter.cursor(&presenter.picker);
}

/// A frame with a cross, which fades.
pub fn refusal(painter: &mut BoardPainter<'_>, at: Pos, progress: f32) {
    let layout = painter.layout;
    let cross = layout.pose(at).part(vec2(0.36, -0.36), 0.22);
    painter.canvas.with_opacity((3.0 * (1.0 - progress)).min(1.0), |canvas| {
        frame(canvas, layout.rect(at), layout.cell, ALARM);
        canvas.disc(cross.centre, layout.cell * 0.19, ALARM);
        canvas.sprite(Icon::Cross, cross, WHITE);
    });
}

/// Its dark edges show on the mat as well as on the tiles.
fn frame(canvas: &mut Canvas, area: Rect, cell: f32, colour: Rgb) {
    canvas.outline(area.inset(-cell * 0.07), cell * 0.24, cell * 0.11, LACQUER);
    canvas.outline(area.inset(-cell * 0.045), cell * 0.215, cell * 0.06, colour);
}

/// The board goes dark, but for what was left, which pulses.
fn loss(painter: &mut BoardPainter<'_>, view: &View, leftovers: &[Pos], seconds: f32) {
    let (layout, pulse) = (painter.layout, 0.5 - 0.5 * (seconds * TAU * 1.5).cos());
    for (pos, _) in view.grid().iter().filter(|(pos, cell)| !cell.hole && !leftovers.contains(pos))
    {
        painter.canvas.fill(layout.rect(pos), LACQUER.faded(0.62));
    }
    for &pos in leftovers {
        let area = layout.rect(pos).inset(-layout.cell * 0.08 * pulse);
        frame(
            painter.canvas,
            area.inset(layout.cell * 0.06),
            layout.cell,
            ALARM.mix(WHITE, 0.6 * pulse),
        );
    }
}
