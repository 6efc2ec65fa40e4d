//! A map of Snake in the editor, with the snake where it will start.

use arcade::{
    games::{
        Sketch, Swatch,
        snake::{SKIN, SnakePresenter},
    },
    palette::WHITE,
    settings::Settings,
};
use glam::Vec2;
use grid_core::{Direction, Size};
use snake::{Board, LevelCell};

use super::{art::Art, body, face::Face, hedges, lawn, portals, spine::Spine, view::View};
use crate::{
    art::{Icon, ToolIcon, angle_of, unit_vector},
    board::{BoardPainter, BoardShape, Posing, SketchPainter},
    canvas::{Canvas, Ink, Pose},
};

pub struct SnakeSketcher;

impl SketchPainter for SnakeSketcher {
    fn shape(&self, size: Size) -> BoardShape {
        BoardShape::new(size, hedges::MARGIN)
    }

    fn sketch(&self, painter: &mut BoardPainter<'_>, sketch: Sketch<'_>, pose: Posing<'_>) {
        let Sketch::Snake(cells, level, game) = sketch else { return };
        lawn::paint(painter, cells.size());
        // Walls alone always make a map, whatever is wrong with the portals.
        let walls = cells.map(|&it| if it == LevelCell::Wall { it } else { LevelCell::Floor });
        if let Ok(board) = Board::from_cells(&walls) {
            hedges::paint(painter, &board.with_wrap(level.wrap()), 0.0);
        }
        // The canvas cannot cut a body, so a close-up shows all of it or only its head.
        let layout = painter.layout;
        let game = game.filter(|it| it.body().all(|pos| painter.canvas.shows(layout.centre(pos))));
        if let Some(game) = game {
            let spine = Spine::of_figure(
                &SnakePresenter::default().figure(game),
                game.board(),
                layout,
                1.0,
            );
            lying(painter.canvas, painter.settings, &spine, game.facing());
        }
        for (pos, &cell) in cells.iter() {
            let is_drawn_here = match cell {
                LevelCell::Start(_) => game.is_none(),
                _ => matches!(cell, LevelCell::Portal(_)),
            };
            if is_drawn_here && painter.canvas.shows(layout.centre(pos)) {
                marker(painter.canvas, painter.settings, cell, pose(pos));
            }
        }
    }

    fn cell(&self, canvas: &mut Canvas, settings: &Settings, swatch: Swatch, pose: Pose) {
        match swatch {
            Swatch::Snake(LevelCell::Wall) => canvas.sprite(Art::Hedge(View::of(0)), pose, WHITE),
            Swatch::Snake(LevelCell::Floor) => {
                canvas.sprite(ToolIcon::Eraser, pose.zoomed(0.8), Ink::Text);
            }
            Swatch::Snake(start @ LevelCell::Start(facing)) => {
                let way = unit_vector(facing);
                marker(canvas, settings, start, pose.part(-0.1 * way, 0.5));
                canvas.sprite(
                    Icon::Chevron,
                    pose.part(0.42 * way, 0.34).turned(angle_of(facing)),
                    Ink::Text,
                );
            }
            Swatch::Snake(cell) => marker(canvas, settings, cell, pose.part(Vec2::ZERO, 0.62)),
            _ => {}
        }
    }
}

/// A portal, or a head on a short neck.
fn marker(canvas: &mut Canvas, settings: &Settings, cell: LevelCell, pose: Pose) {
    match cell {
        LevelCell::Portal(number) => portals::one(canvas, settings, number.get(), pose, 0.0),
        LevelCell::Start(facing) => {
            let way = unit_vector(facing);
            let path = [0.1, -0.4].map(|along| (pose.centre + way * along * pose.side, way));
            let mut spine = Spine::at_rest(path.into_iter(), pose.side);
            spine.tail = 0.8;
            lying(canvas, settings, &spine, facing);
        }
        _ => {}
    }
}

fn lying(canvas: &mut Canvas, settings: &Settings, spine: &Spine, facing: Direction) {
    let face = Face::calm(spine.point(spine.head), spine.cell, unit_vector(facing));
    body::paint(canvas, spine, &face, SKIN.get(settings).into(), None);
}
