//! The grass that the snake crawls on.

use glam::vec2;
use grid_core::Size;

use super::{
    art::Art,
    view::{DARK, View},
};
use crate::board::{BoardLayout, BoardPainter, effects::noise};

/// Smaller cells would only shimmer.
const SMALLEST_DETAILED_CELL: f32 = 5.0;
/// More cells would cost too much.
const MOST_DETAILED_CELLS: usize = 2500;
/// The share of the cells that have a tuft.
const TUFTS: f32 = 0.07;

/// Whether each cell is drawn by itself, and not as part of a row.
pub fn is_detailed(layout: BoardLayout) -> bool {
    layout.cell >= SMALLEST_DETAILED_CELL && layout.shape.size.area() <= MOST_DETAILED_CELLS
}

pub fn paint(painter: &mut BoardPainter<'_>, size: Size) {
    let (layout, lawn) = (painter.layout, View::of(painter.variant).colours().lawn);
    if !is_detailed(layout) {
        let mut rest = layout.cells();
        for row in 0..usize::from(size.height) {
            painter.canvas.fill(rest.cut_top(layout.cell), lawn[row % 2]);
        }
        return;
    }
    for pos in size.positions() {
        painter.canvas.fill(layout.rect(pos), lawn[(pos.x + pos.y) as usize % 2]);
        let chance = |index| noise(vec2(pos.x.into(), pos.y.into()), index);
        if chance(1) < TUFTS {
            let tuft = layout.pose(pos).part((vec2(chance(2), chance(3)) - 0.5) * 0.5, 0.34);
            painter.canvas.sprite(Art::Tuft, tuft, lawn[1].mix(DARK, 0.1));
        }
    }
}
