//! Portals. Twins share a colour and a number, and the way out lights up as the snake comes near.

use std::iter::successors;

use arcade::{games::snake::SnakePresenter, palette::WHITE};
use glam::Vec2;
use grid_core::Game;
use snake::{Cell, Portal, Snake};

use super::view::DARK;
use crate::{
    art::{Icon, angle_of, unit_vector},
    board::BoardPainter,
    canvas::TextStyle,
};

/// Of the palette's hues, those least like the lawn and the food come first.
const HUES: [usize; 8] = [3, 4, 6, 5, 7, 1, 0, 2];
/// From so many cells away, a portal shows where it leads.
const NEAR: usize = 5;

pub fn paint(painter: &mut BoardPainter<'_>, game: &Snake, seconds: f32) {
    for (pos, cell) in game.board().iter() {
        let Cell::Portal(portal) = cell else { continue };
        let hue = HUES[usize::from(portal.number() - 1) % HUES.len()];
        let (pose, colour) = (painter.layout.pose(pos), painter.settings.hue(hue));
        for (radius, colour) in [(0.76, DARK), (0.7, colour), (0.42, DARK)] {
            painter.canvas.disc(pose.centre, pose.side * radius, colour);
        }
        let swirl = pose.part(Vec2::ZERO, 1.3).turned(seconds * 2.0);
        painter.canvas.sprite(Icon::Swirl, swirl, colour.mix(WHITE, 0.65));
        let style = TextStyle::bold(pose.side * 0.66).centred().colour(WHITE);
        painter.canvas.text(&portal.number().to_string(), painter.layout.rect(pos), style);
    }
    if let Some(portal) = portal_ahead(game) {
        let (twin, way) = (painter.layout.pose(portal.twin()), SnakePresenter::next_way(game));
        painter.canvas.sprite(Icon::Ring, twin.part(Vec2::ZERO, 1.9), WHITE);
        let arrow = twin.part(unit_vector(way) * 1.3, 0.7).turned(angle_of(way));
        painter.canvas.sprite(Icon::Chevron, arrow, WHITE);
    }
}

fn portal_ahead(game: &Snake) -> Option<Portal> {
    let way = SnakePresenter::next_way(game);
    let ahead = successors(Some(game.head()), |pos| Some(pos.step(way))).skip(1).take(NEAR);
    match ahead.map_while(|pos| game.board().get(pos)).find(|&cell| cell != Cell::Floor) {
        Some(Cell::Portal(portal)) if !game.status().is_over() => Some(portal),
        _ => None,
    }
}
