//! Portals. Twins share a colour and a number, and the way out lights up as the snake comes near.

use std::iter::successors;

use arcade::{games::snake::SnakePresenter, palette::WHITE, settings::Settings};
use glam::Vec2;
use grid_core::Game;
use snake::{Cell, Portal, Snake};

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

pub fn paint(painter: &mut BoardPainter<'_>, game: &Snake, seconds: f32) {
    for (pos, cell) in game.board().iter() {
        let Cell::Portal(portal) = cell else { continue };
        one(painter.canvas, painter.settings, portal.number(), painter.layout.pose(pos), seconds);
    }
    if let Some(portal) = portal_ahead(game) {
        let (twin, way) = (painter.layout.pose(portal.twin()), SnakePresenter::next_way(game));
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

fn portal_ahead(game: &Snake) -> Option<Portal> {
    let way = SnakePresenter::next_way(game);
    let ahead = successors(Some(game.head()), |pos| Some(pos.step(way))).skip(1).take(NEAR);
    match ahead.map_while(|pos| game.board().get(pos)).find(|&cell| cell != Cell::Floor) {
        Some(Cell::Portal(portal)) if !game.status().is_over() => Some(portal),
        _ => None,
    }
}
