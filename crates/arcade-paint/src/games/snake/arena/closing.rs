//! The walls that close in: a ring glows and sprouts, and then a hedge stands on it.

use std::f32::consts::TAU;

use arcade::{game_kit::ease_out, palette::DANGER};
use glam::Vec2;
use grid_core::{Pos, Size, Ticks};
use snake::{Cell, arena::Arena};

use super::super::{hedges, view::View};
use crate::{
    board::BoardPainter,
    canvas::{Canvas, Colour, Faded, Rect},
};

/// The shoots grow through the last of the warning, from the one size to the other, in cells.
const SPROUTING: Ticks = Ticks::from_secs(3);
const SHOOTS: (f32, f32) = (0.25, 0.6);

/// `rising` is how far the newest hedge has grown, while it does.
pub fn paint(
    painter: &mut BoardPainter<'_>,
    arena: &Arena,
    view: View,
    rising: Option<f32>,
    seconds: f32,
) {
    let (layout, size, closed) = (painter.layout, arena.board().size(), arena.closed_rings());
    let within = |rings: u16| layout.cells().inset(layout.cell * f32::from(rings));
    if let Some(newest) = closed.checked_sub(1) {
        // It covers the border too, whose edges lead nowhere now.
        let garden = layout.outer().inset(-0.1 * layout.cell);
        band(painter.canvas, garden, within(closed), view.colours().ground[0].faded(1.0));
        let risen = rising.filter(|_| painter.allows_motion()).map_or(1.0, ease_out);
        let side = SHOOTS.1 + (1.0 - SHOOTS.1) * risen;
        let clumps = ring(size, newest).map(|pos| layout.pose(pos).part(Vec2::ZERO, side));
        hedges::paint_clumps(painter, &Vec::from_iter(clumps));
    }
    if let Some(left) = arena.warning() {
        let glow = DANGER.faded(0.5 + 0.15 * (seconds * 1.5 * TAU).sin());
        band(painter.canvas, within(closed), within(closed + 1), glow);
        let grown = 1.0 - (left.0 as f32 / SPROUTING.0 as f32).min(1.0);
        let side = SHOOTS.0 + (SHOOTS.1 - SHOOTS.0) * grown;
        let floor = ring(size, closed).filter(|&pos| arena.board().get(pos) == Some(Cell::Floor));
        let shoots = floor.map(|pos| layout.pose(pos).part(Vec2::ZERO, side));
        hedges::paint_clumps(painter, &Vec::from_iter(shoots));
    }
}

/// The cells that lie so many in from the edge.
fn ring(size: Size, depth: u16) -> impl Iterator<Item = Pos> {
    size.positions().filter(move |pos| {
        let (x, y) = (pos.x as u16, pos.y as u16);
        x.min(y).min(size.width - 1 - x).min(size.height - 1 - y) == depth
    })
}

/// Fills what lies between two rectangles with one middle.
fn band(canvas: &mut Canvas, mut outer: Rect, inner: Rect, colour: Colour) {
    let width = (outer.size() - inner.size().max(Vec2::ZERO)) / 2.0;
    let (top, bottom) = (outer.cut_top(width.y), outer.cut_bottom(width.y));
    for side in [top, bottom, outer.cut_left(width.x), outer.cut_right(width.x)] {
        canvas.fill(side, colour);
    }
}
