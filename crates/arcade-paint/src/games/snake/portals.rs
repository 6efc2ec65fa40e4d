//! Portals. Twins share a colour and a number, and the way out lights up as the snake comes near.

use std::iter::successors;

use arcade::{
    games::snake::{Figure, Mood},
    palette::WHITE,
    settings::Settings,
};
use glam::Vec2;
use grid_core::Pos;
use snake::{Board, Cell, Portal};

use super::{art::Art, view::DARK};
use crate::{
    art::{Icon, angle_of, unit_vector},
    board::BoardPainter,
    canvas::{Canvas, Pose, Rect, TextStyle},
};

/// Of the palette's hues, those least like the lawn and the food come first.
const HUES: [usize; 8] = [3, 5, 6, 7, 1, 4, 0, 2];
/// From so many cells away, a portal shows where it leads.
const NEAR: usize = 5;

/// Paints the portals that are `open`.
pub fn paint(
    painter: &mut BoardPainter<'_>,
    board: &Board,
    open: impl Fn(Pos) -> bool,
    seconds: f32,
) {
    for (pos, cell) in board.iter() {
        if let Cell::Portal(portal) = cell
            && open(pos)
        {
            one(
                painter.canvas,
                painter.settings,
                portal.number(),
                painter.layout.pose(pos),
                seconds,
            );
        }
    }
}

/// Shows where the portal ahead of a snake leads.
pub fn way_out(
    painter: &mut BoardPainter<'_>,
    board: &Board,
    figure: &Figure,
    open: impl Fn(Pos) -> bool,
) {
    if let Some(portal) = portal_ahead(board, figure).filter(|portal| open(portal.twin())) {
        let (twin, way) = (painter.layout.pose(portal.twin()), figure.next_way);
        painter.canvas.sprite(Icon::Ring, twin.part(Vec2::ZERO, 1.9), WHITE);
        let arrow = twin.part(unit_vector(way) * 1.2, 0.55).turned(angle_of(way));
        painter.canvas.disc(arrow.centre, twin.side * 0.4, DARK);
        painter.canvas.sprite(Icon::Arrow, arrow, WHITE);
    }
}

pub fn one(canvas: &mut Canvas, settings: &Settings, number: u8, pose: Pose, seconds: f32) {
    let colour = settings.hue(HUES[usize::from(number - 1) % HUES.len()]);
    canvas.sprite(Icon::Glow, pose.part(Vec2::ZERO, 2.6), colour);
    canvas.disc(pose.centre, pose.side * 0.68, colour.mix(DARK, 0.7));
    canvas.sprite(Art::Vortex, pose.part(Vec2::ZERO, 1.45).turned(seconds * 2.5), colour);
    canvas.disc(pose.centre, pose.side * 0.36, DARK);
    let style = TextStyle::bold(pose.side * 0.66).centred().colour(WHITE);
    canvas.text(&number.to_string(), Rect::square(pose.centre, pose.side), style);
}

fn portal_ahead(board: &Board, figure: &Figure) -> Option<Portal> {
    let ahead = successors(Some(figure.cells[0]), |pos| Some(pos.step(figure.next_way)));
    let mut cells = ahead.skip(1).take(NEAR).map_while(|pos| board.get(pos));
    match cells.find(|&cell| cell != Cell::Floor) {
        Some(Cell::Portal(portal)) if !matches!(figure.mood, Mood::Dazed | Mood::Proud) => {
            Some(portal)
        }
        _ => None,
    }
}
