//! A level of Blocks in the editor: the well, with the hold at its left and the queue at its right.

use arcade::{
    games::{Sketch, Swatch},
    settings::Settings,
    text::Phrase,
};
use glam::vec2;
use grid_core::Size;
use tetris::{Block, Piece, Queue};

use super::{
    pieces,
    well::{RIM, Well},
};
use crate::{
    art::ToolIcon,
    board::{BoardPainter, BoardShape, Posing, SketchPainter},
    canvas::{Canvas, Ink, Pose, Rect, TextStyle},
};

/// The least width of a box beside the well, with its gap.
const SIDE_BOX: f32 = 54.0;
const GAP: f32 = 6.0;
const CAPTION: f32 = 26.0;

pub struct BlocksSketcher;

impl SketchPainter for BlocksSketcher {
    fn shape(&self, size: Size) -> BoardShape {
        BoardShape { side_boxes: Some(SIDE_BOX), ..BoardShape::new(size, RIM) }
    }

    fn sketch(&self, painter: &mut BoardPainter<'_>, sketch: Sketch<'_>, pose: Posing<'_>) {
        let Sketch::Tetris(cells, level) = sketch else { return };
        let well = Well::at_rest(painter, 0);
        well.paint_back(painter);
        well.paint_rails(painter, |_| None);
        for (pos, block) in cells.iter().filter_map(|(pos, &block)| Some((pos, block?))) {
            pieces::block(painter.canvas, painter.settings, block, pose(pos), 1.0);
        }
        if painter.layout.shape.side_boxes.is_none() {
            return;
        }
        let mut room = painter.layout.outer();
        let width = (room.w - well.area.w) / 2.0 - GAP;
        side_box(painter, Phrase::Hold, level.hold().as_slice(), room.cut_left(width));
        side_box(
            painter,
            Phrase::Next,
            level.queue().map_or(&[], Queue::pieces),
            room.cut_right(width),
        );
    }

    fn cell(&self, canvas: &mut Canvas, settings: &Settings, swatch: Swatch, pose: Pose) {
        match swatch {
            Swatch::Tetris(Some(block)) => {
                pieces::block(canvas, settings, block, pose.zoomed(0.85), 1.0)
            }
            _ => canvas.sprite(ToolIcon::Eraser, pose.zoomed(0.8), Ink::Text),
        }
    }
}

/// As many of the pieces as there is room for.
fn side_box(painter: &mut BoardPainter<'_>, caption: Phrase, all: &[Piece], room: Rect) {
    let cell = painter.canvas.whole_pixels(room.w / 5.2);
    let (canvas, stride) = (&mut *painter.canvas, 2.8 * cell);
    let shown = &all[..all.len().min(((room.h - CAPTION - GAP) / stride) as usize)];
    if shown.is_empty() {
        return;
    }
    let mut area = Rect { h: CAPTION + GAP + stride * shown.len() as f32, ..room };
    canvas.rounded(area, 8.0, Ink::Panel);
    canvas.outline(area, 8.0, 1.5, Ink::Edge);
    let style = TextStyle::bold(12.0).centred().colour(Ink::Muted);
    canvas.text(painter.language.say(caption), area.cut_top(CAPTION).padded(2.0, 0.0), style);
    for (place, &piece) in shown.iter().enumerate() {
        let centre = vec2(area.centre().x, area.y + stride * (place as f32 + 0.5));
        for pose in pieces::poses(canvas, piece, centre, cell) {
            pieces::block(canvas, painter.settings, Block::Piece(piece), pose, 1.0);
        }
    }
}
