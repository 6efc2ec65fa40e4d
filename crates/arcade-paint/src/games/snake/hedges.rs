//! What stops the snake: the border, with gaps where an edge is open, and the walls of the map.

use std::f32::consts::FRAC_PI_2;

use arcade::palette::{Rgb, WHITE};
use glam::{Vec2, vec2};
use grid_core::{Direction, Pos, Size};
use snake::{Board, Cell};

use super::{art::Art, lawn, view::View};
use crate::{
    art::{Icon, angle_of, unit_vector},
    board::{BoardPainter, effects::noise},
    canvas::{Pose, Rect},
};

/// The thickness of the border, in cells.
pub const MARGIN: f32 = 0.6;
/// How much larger a clump is than its place, so that it grows into its neighbours.
const OVERGROWTH: f32 = 1.18;
/// Tints a clump to make its side, which shows under its top.
const SIDE: Rgb = Rgb::hex(0x64707c);

pub fn paint(painter: &mut BoardPainter<'_>, board: &Board, seconds: f32) {
    if !lawn::is_detailed(painter.layout) {
        return plain(painter, board);
    }
    let (layout, view) = (painter.layout, View::of(painter.variant));
    let mut clumps = Vec::new();
    for side in Direction::CLOCKWISE {
        let out = unit_vector(side);
        let verge = |pos| layout.pose(pos).part(out * (1.0 + MARGIN) / 2.0, MARGIN);
        for pos in edge(board.size(), side) {
            if is_open(board, pos, side) {
                opening(painter, pos, verge(pos), side, seconds);
            } else {
                let along = out.perp() * 0.25 / MARGIN;
                clumps.extend([-along, along].map(|offset| verge(pos).part(offset, 1.0)));
            }
        }
    }
    let corners = layout.outer().inset(layout.cell * MARGIN / 2.0).corners();
    clumps.extend(corners.map(|corner| Pose::new(corner, layout.cell * MARGIN)));

    for (pos, _) in board.iter().filter(|&(_, cell)| cell == Cell::Wall) {
        if is_stone(board, pos) {
            let stone = layout.pose(pos).part(Vec2::ZERO, 1.12);
            painter.canvas.sprite(Art::Stone, stone, view.colours().light);
        } else {
            clumps.push(layout.pose(pos));
        }
    }
    paint_clumps(painter, &clumps);
}

/// Clumps that grow into one hedge where they touch.
pub fn paint_clumps(painter: &mut BoardPainter<'_>, clumps: &[Pose]) {
    let view = View::of(painter.variant);
    for (drop, zoom, tint) in [(0.05, 1.1, SIDE), (-0.03, 1.0, WHITE)] {
        for (index, clump) in (0..).zip(clumps) {
            let quarters = (noise(Vec2::ONE, index) * 4.0).floor();
            let pose = clump.part(vec2(0.0, drop), OVERGROWTH).zoomed(zoom);
            painter.canvas.sprite(Art::Hedge(view), pose.turned(quarters * FRAC_PI_2), tint);
        }
    }
}

/// The cells along one side.
fn edge(size: Size, side: Direction) -> impl Iterator<Item = Pos> {
    size.positions().filter(move |pos| !size.contains(pos.step(side)))
}

/// A wall on either side of the board shuts an edge that wraps.
fn is_open(board: &Board, pos: Pos, side: Direction) -> bool {
    let (size, beyond) = (board.size(), pos.step(side));
    let across =
        Pos::new(beyond.x.rem_euclid(size.width as i16), beyond.y.rem_euclid(size.height as i16));
    board.wrap().joins(side) && !is_wall(board, pos) && !is_wall(board, across)
}

fn is_wall(board: &Board, pos: Pos) -> bool {
    board.get(pos) == Some(Cell::Wall)
}

/// A wall that is in no line of three is too short for a hedge.
fn is_stone(board: &Board, pos: Pos) -> bool {
    Direction::CLOCKWISE.into_iter().all(|way| {
        let (next, behind) = (pos.step(way), pos.step(way.opposite()));
        !(is_wall(board, next) && (is_wall(board, next.step(way)) || is_wall(board, behind)))
    })
}

/// The lawn runs on and fades out, under an arrow that leads off the board.
fn opening(painter: &mut BoardPainter<'_>, pos: Pos, verge: Pose, side: Direction, seconds: f32) {
    const SHADES: [f32; 3] = [0.22, 0.42, 0.66];
    let (out, cell) = (unit_vector(side), painter.layout.cell);
    let colours = View::of(painter.variant).colours();
    let grass = colours.lawn[(pos.x + pos.y + 1) as usize % 2];
    let depth = verge.side / SHADES.len() as f32;
    let size = out.abs() * depth + out.perp().abs() * cell;
    for (step, shade) in [-1.0, 0.0, 1.0].into_iter().zip(SHADES) {
        let strip = Rect::around(verge.centre + out * depth * step, size);
        painter.canvas.fill(strip, grass.mix(colours.ground[0], shade));
    }
    let arrow = verge.part(out * 0.1 * (seconds * 3.0).sin(), 0.7).turned(angle_of(side));
    painter.canvas.sprite(Icon::Chevron, arrow, WHITE);
}

/// For a huge map: a bar for each row of walls, and one for each side that is shut.
fn plain(painter: &mut BoardPainter<'_>, board: &Board) {
    let (layout, colour) = (painter.layout, View::of(painter.variant).colours().leaves[0]);
    let width = (layout.cell * MARGIN).max(3.0);
    let corners = layout.cells().inset(-width / 2.0).corners();
    for (index, side) in Direction::CLOCKWISE.into_iter().enumerate() {
        if !board.wrap().joins(side) {
            painter.canvas.path(&[corners[index], corners[(index + 1) % 4]], width, colour);
        }
    }
    let mut start = None;
    for (pos, _) in board.iter().filter(|&(_, cell)| cell == Cell::Wall) {
        let first = *start.get_or_insert(pos);
        if !is_wall(board, pos.step(Direction::Right)) {
            let bar = Rect::between(layout.rect(first).min(), layout.rect(pos).max());
            painter.canvas.fill(bar, colour);
            start = None;
        }
    }
}

#[cfg(test)]
mod tests {
    use snake::Wrap;

    use super::*;

    #[test]
    fn short_walls_are_stones_and_long_ones_hedges() {
        let board: Board = "##.###\n##....\n.....#".parse().unwrap();
        let hedges =
            board.size().positions().filter(|&pos| is_wall(&board, pos) && !is_stone(&board, pos));
        assert_eq!(Vec::from_iter(hedges), [3, 4, 5].map(|x| Pos::new(x, 0)));
    }

    #[test]
    fn an_edge_looks_open_just_where_the_snake_can_cross_it() {
        let board = "#...\n....\n...#".parse::<Board>().unwrap().with_wrap(Wrap::Horizontal);
        for side in Direction::CLOCKWISE {
            for pos in edge(board.size(), side) {
                assert_eq!(is_open(&board, pos, side), board.neighbour(pos, side).is_some());
            }
        }
    }
}
