//! A level of Onet in the editor. A tile that is still to be dealt lies face down.

use arcade::{
    games::{Sketch, Swatch},
    palette::WHITE,
    settings::Settings,
};
use glam::Vec2;
use grid_core::Size;
use onet_path::LevelCell;

use super::{
    art::{Art, BARK, STONE_COUNT},
    tiles,
};
use crate::{
    art::ToolIcon,
    board::{BoardPainter, BoardShape, Posing, SketchPainter},
    canvas::{Canvas, Faded, Ink, Pose},
};

const MARGIN: f32 = 0.15;

pub struct OnetSketcher;

impl SketchPainter for OnetSketcher {
    fn shape(&self, size: Size) -> BoardShape {
        BoardShape::new(size, MARGIN)
    }

    fn sketch(&self, painter: &mut BoardPainter<'_>, sketch: Sketch<'_>, pose: Posing<'_>) {
        let Sketch::Onet(cells) = sketch else { return };
        let (layout, canvas) = (painter.layout, &mut *painter.canvas);
        canvas.rounded(layout.outer(), 2.0 * MARGIN * layout.cell, BARK.faded(0.42));
        for (pos, &cell) in cells.iter() {
            match cell {
                LevelCell::Empty | LevelCell::Stone => slot(canvas, layout.pose(pos)),
                _ => tiles::shadow(canvas, pose(pos)),
            }
        }
        for (pos, &cell) in cells.iter() {
            contents(canvas, cell, (pos.x + pos.y) as usize, pose(pos));
        }
    }

    fn cell(&self, canvas: &mut Canvas, _: &Settings, swatch: Swatch, pose: Pose) {
        match swatch {
            Swatch::Onet(LevelCell::Empty) => {
                canvas.sprite(ToolIcon::Eraser, pose.zoomed(0.8), Ink::Text)
            }
            Swatch::Onet(cell) => contents(canvas, cell, 0, pose),
            _ => {}
        }
    }
}

fn slot(canvas: &mut Canvas, pose: Pose) {
    canvas.sprite(Art::Shadow, pose.part(Vec2::ZERO, 0.9), WHITE.faded(0.3));
}

fn contents(canvas: &mut Canvas, cell: LevelCell, variety: usize, pose: Pose) {
    match cell {
        LevelCell::Dealt => canvas.sprite(Art::Back, pose, WHITE),
        LevelCell::Stone => canvas.sprite(Art::Stone(variety % STONE_COUNT), pose, WHITE),
        LevelCell::Tile(kind) => {
            canvas.sprite(Art::Tile, pose, WHITE);
            tiles::animal(canvas, kind, tiles::on_face(pose), WHITE);
        }
        _ => {}
    }
}
