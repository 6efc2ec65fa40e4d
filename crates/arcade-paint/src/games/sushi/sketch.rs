//! A level of Sushi Match in the editor. A cell that is still to be dealt has an empty plate.

use std::borrow::Cow;

use arcade::{
    games::{Sketch, Swatch},
    palette::WHITE,
    settings::Settings,
};
use glam::Vec2;
use grid_core::{Pos, Size};
use match3::{Cell, Content, LevelCell, Tile};

use super::{mat, tiles};
use crate::{
    board::{BoardPainter, BoardShape, Posing, SketchPainter},
    canvas::{Canvas, Faded, Ink, Pose, Sprite, svg_of_shapes},
};

#[derive(Clone, Copy, Hash)]
enum Stand {
    /// For any sushi.
    Plate,
    Hole,
}

impl Sprite for Stand {
    fn svg(self) -> Cow<'static, str> {
        svg_of_shapes(match self {
            Self::Plate => {
                r##"<circle cx="50" cy="53" r="39" fill="#5a3414" opacity=".3"/>
                <circle cx="50" cy="49" r="39" fill="#fffaf0" stroke="#b89a6a" stroke-width="2.5"/>
                <circle cx="50" cy="49" r="28" fill="#f3e9d4"/>
                <path d="M41 41a9.5 9.5 0 1 1 14 8Q50 52 50 56M50 66v.1" fill="none"
                stroke="#a9885a" stroke-width="6"/>"##
            }
            Self::Hole => {
                r##"<rect x="10" y="10" width="80" height="80" rx="14" fill="#2a0f0a" fill-opacity=".7"
                stroke="white" stroke-width="5" stroke-dasharray="8 10.5"/>"##
            }
        })
    }
}

pub struct SushiSketcher;

impl SketchPainter for SushiSketcher {
    fn shape(&self, size: Size) -> BoardShape {
        BoardShape::new(size, mat::MARGIN)
    }

    fn sketch(&self, painter: &mut BoardPainter<'_>, sketch: Sketch<'_>, pose: Posing<'_>) {
        let Sketch::Match3(cells) = sketch else { return };
        let (layout, size) = (painter.layout, cells.size());
        let is_mat = |pos| cells.get(pos).is_some_and(|cell| cell.content() != Content::Hole);
        painter.canvas.rounded(layout.cells(), 0.2 * layout.cell, Ink::Well.faded(0.4));
        mat::paint(painter, size, is_mat);
        let has_rice =
            cells.cells().iter().any(|it| it.content() == Content::Tile(Tile::Ingredient));
        let is_lowest =
            |pos: Pos| !(pos.y + 1..size.height as i16).any(|y| is_mat(Pos::new(pos.x, y)));
        for (pos, &cell) in cells.iter() {
            if is_mat(pos) {
                let is_exit = has_rice && is_lowest(pos);
                contents(painter.canvas, painter.settings, cell, is_exit, pose(pos));
            } else {
                painter.canvas.sprite(
                    Stand::Hole,
                    pose(pos).part(Vec2::ZERO, 0.6),
                    WHITE.faded(0.3),
                );
            }
        }
    }

    fn cell(&self, canvas: &mut Canvas, settings: &Settings, swatch: Swatch, pose: Pose) {
        if let Swatch::Match3(cell) = swatch {
            contents(canvas, settings, cell, false, pose);
        }
    }
}

fn contents(canvas: &mut Canvas, settings: &Settings, drawn: LevelCell, is_exit: bool, pose: Pose) {
    let mut cell = Cell::default();
    (cell.jelly_layers, cell.locked, cell.exit) =
        (drawn.jelly_layers(), drawn.is_locked(), is_exit);
    tiles::underlay(canvas, &cell, pose);
    let filling = pose.zoomed(tiles::zoom_on(&cell));
    match drawn.content() {
        Content::Hole => canvas.sprite(Stand::Hole, pose, WHITE),
        Content::Dealt => canvas.sprite(Stand::Plate, filling.zoomed(0.85), WHITE),
        Content::Tile(tile) => tiles::tile(canvas, settings, tile, filling),
        Content::Crate(layers) => cell.crate_layers = layers,
        Content::Wasabi => cell.wasabi = true,
        _ => {}
    }
    tiles::overlay(canvas, &cell, pose, 0.0);
}
