//! The bamboo mat, which is bound in cloth along the board's outline.

use std::iter::successors;

use arcade::palette::{Rgb, WHITE};
use glam::{Vec2, vec2};
use grid_core::{Direction, Pos, Size};

use super::art::Piece;
use crate::{
    board::BoardPainter,
    canvas::{Colour, Rect},
};

/// The room that the binding and the exits need round the cells, in cells.
pub const MARGIN: f32 = 0.2;
const BINDING: f32 = 0.13;
const CLOTH: Rgb = Rgb::hex(0x8f1f1c);
const THREAD: Rgb = Rgb::hex(0xe9b949);
const UNDERSIDE: Rgb = Rgb::hex(0x2a0f0a);
/// Every other cell is a little darker, which helps the eye along a row.
const SHADED: Rgb = Rgb::hex(0xf0ebdf);

pub fn paint(painter: &mut BoardPainter<'_>, size: Size, is_mat: impl Fn(Pos) -> bool + Copy) {
    let layout = painter.layout;
    let cells = || size.positions().filter(|&pos| is_mat(pos));
    let is_mat_towards = |pos: Pos, side| {
        let line = successors(Some(pos), |pos| Some(pos.step(side)));
        line.take_while(|&pos| size.contains(pos)).any(is_mat)
    };
    // The view through a hole in the middle would pass for a cell.
    for pos in size.positions().filter(|&pos| !is_mat(pos)) {
        if Direction::CLOCKWISE.into_iter().all(|side| is_mat_towards(pos, side)) {
            painter.canvas.fill(layout.rect(pos), UNDERSIDE);
        }
    }
    let mut edges = Vec::new();
    for pos in cells() {
        for side in Direction::CLOCKWISE.into_iter().filter(|&side| !is_mat(pos.step(side))) {
            let out = layout.way(side) * layout.cell;
            edges.push(Rect::around(layout.centre(pos) + out / 2.0, out.perp().abs()));
        }
    }
    let mut bind = |width: f32, offset: Vec2, colour: Colour| {
        let (width, offset) =
            (painter.canvas.whole_pixels(width * layout.cell), offset * layout.cell);
        for edge in &edges {
            painter.canvas.rounded(edge.inset(-width).moved(offset.x, offset.y), width, colour);
        }
    };
    bind(BINDING + 0.02, vec2(0.0, 0.04), UNDERSIDE.into());
    bind(BINDING, Vec2::ZERO, CLOTH.into());
    bind(0.035, Vec2::ZERO, THREAD.into());
    for pos in cells() {
        let tint = if (pos.x + pos.y) % 2 == 0 { WHITE } else { SHADED };
        painter.canvas.sprite(Piece::Slats, layout.pose(pos), tint);
    }
}
