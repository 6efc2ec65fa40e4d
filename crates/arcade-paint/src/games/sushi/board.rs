use std::f32::consts::TAU;

use arcade::{
    game_kit::{GoalMark, Spot},
    games::{
        Scene,
        sushi::{Diagram, SushiFlourish, SushiPresenter},
    },
    settings::Settings,
    text::Phrase,
};
use glam::{Vec2, vec2};
use grid_core::Pos;

use super::{blasts, effects, flights, marks, mat, pictures, place, tiles};
use crate::{
    board::{
        Board, BoardPainter, BoardShape, Detail, GamePainter, Scenery,
        effects::{noise, shake},
    },
    canvas::{Canvas, Pose, Rect, Theme},
};

/// How much wider and lower a tile is at the flattest of its landing.
const SQUASH: f32 = 0.13;

pub struct SushiPainter;

impl GamePainter for SushiPainter {
    fn theme(&self) -> Theme {
        place::THEME
    }

    fn backdrop(&self, canvas: &mut Canvas, scenery: Scenery) {
        place::backdrop(canvas, scenery);
    }

    fn board<'a>(&self, scene: Scene<'a>) -> Option<Box<dyn Board + 'a>> {
        let Scene::Match3(presenter) = scene else { return None };
        Some(Box::new(SushiBoard { presenter }))
    }

    fn diagram(&self, canvas: &mut Canvas, settings: &Settings, topic: Phrase, area: Rect) {
        if let Some(diagram) = Diagram::of(topic) {
            pictures::diagram(canvas, settings, diagram, area);
        }
    }
}

/// The rules are ahead of the picture during a cascade, so the presenter alone is shown.
struct SushiBoard<'a> {
    presenter: &'a SushiPresenter,
}

impl Board for SushiBoard<'_> {
    fn shape(&self, _: Detail) -> BoardShape {
        BoardShape::new(self.presenter.view().grid().size(), mat::MARGIN)
    }

    fn paint(&self, painter: &mut BoardPainter<'_>) {
        let (presenter, at_rest) = (self.presenter, painter.layout);
        if painter.detail == Detail::Hidden {
            return self.ground(painter);
        }
        painter.layout.origin += blasts::rumble(painter, presenter.flourishes());
        self.ground(painter);
        marks::under_tiles(painter, presenter);
        self.tiles(painter);
        self.obstacles(painter);
        marks::over_tiles(painter, presenter, self.seconds(painter));
        effects::paint_all(painter, presenter);
        painter.layout = at_rest;
        flights::paint(painter, presenter.flights());
    }

    fn goal_picture(&self, canvas: &mut Canvas, settings: &Settings, mark: GoalMark, pose: Pose) {
        if let Some(goal) = self.presenter.goal(mark) {
            pictures::goal(canvas, settings, goal, pose);
        }
    }

    fn cause_of_loss(&self) -> Option<Spot> {
        let leftovers = self.presenter.leftovers()?;
        leftovers.get(leftovers.len() / 2).map(|&cell| cell.into())
    }
}

impl SushiBoard<'_> {
    /// The time for what shines and pulses.
    fn seconds(&self, painter: &BoardPainter<'_>) -> f32 {
        if painter.allows_motion() { self.presenter.age.as_secs_f32() } else { 0.0 }
    }

    fn ground(&self, painter: &mut BoardPainter<'_>) {
        let grid = self.presenter.view().grid();
        mat::paint(painter, grid.size(), |pos| grid.get(pos).is_some_and(|cell| !cell.hole));
        for (pos, cell) in grid.iter() {
            tiles::underlay(painter.canvas, cell, painter.layout.pose(pos));
        }
    }

    fn tiles(&self, painter: &mut BoardPainter<'_>) {
        let (presenter, layout, seconds) = (self.presenter, painter.layout, self.seconds(painter));
        let grid = presenter.view().grid();
        for (pos, spot, tile) in presenter.tiles().filter(|&(pos, ..)| !self.is_gathering(pos)) {
            let zoom = grid.get(spot.cell()).map_or(1.0, tiles::zoom_on);
            let pose = self.acted(painter, pos, layout.pose(spot).zoomed(zoom));
            // New tiles come out from under the binding, at the top of their own column.
            let mut column = (0..grid.size().height as i16).map(|y| Pos::new(spot.cell().x, y));
            let top = column.find(|&pos| grid.get(pos).is_some_and(|cell| !cell.hole));
            let is_entering = |top: &Pos| spot.y < top.y.into() && spot.y < pos.y.into();
            let edge = top.filter(is_entering).map(|top| layout.rect(top).y);
            if let Some(edge) = edge {
                painter.canvas.clip(Rect { y: edge, ..layout.outer() });
            }
            let out_of_step = 3.0 * noise(vec2(pos.x.into(), 0.0), 0);
            tiles::live_tile(painter.canvas, painter.settings, tile, pose, seconds + out_of_step);
            if edge.is_some() {
                painter.canvas.unclip();
            }
        }
    }

    /// A tile's pose as it is chosen, hinted at, or lands.
    fn acted(&self, painter: &BoardPainter<'_>, pos: Pos, mut pose: Pose) -> Pose {
        let presenter = self.presenter;
        if presenter.picker.selected == Some(pos) {
            pose = pose.zoomed(1.12);
        }
        if !painter.allows_motion() {
            return pose;
        }
        if let Some((_, to)) = presenter.hint.filter(|&(from, _)| pos == from) {
            let sway = 0.5 - 0.5 * (self.seconds(painter) * TAU * 1.2).cos();
            pose.centre = pose.centre.lerp(painter.layout.centre(to), 0.12 * sway);
        }
        let squash = SQUASH * presenter.squash(pos);
        pose.centre += vec2(0.0, squash * pose.side / 2.0) + self.objection(painter, pos);
        pose.stretched(1.0 + squash, 1.0 - squash)
    }

    fn obstacles(&self, painter: &mut BoardPainter<'_>) {
        let seconds = self.seconds(painter);
        for (pos, &(mut cell)) in self.presenter.view().grid().iter() {
            cell.wasabi = cell.wasabi && !self.presenter.is_spreading_to(pos);
            let mut pose = painter.layout.pose(pos);
            pose.centre += self.objection(painter, pos);
            tiles::overlay(painter.canvas, &cell, pose, seconds);
        }
    }

    /// How far what is in a cell is shaken by a refusal.
    fn objection(&self, painter: &BoardPainter<'_>, pos: Pos) -> Vec2 {
        let mut flourishes = self.presenter.flourishes().iter();
        let refusal = flourishes.rfind(|timed| timed.what == SushiFlourish::Refused(pos));
        let shaken = refusal.filter(|_| painter.allows_motion()).map(|it| shake(it.progress()));
        vec2(0.08 * painter.layout.cell * shaken.unwrap_or(0.0), 0.0)
    }

    /// If so, its flourish draws the tile.
    fn is_gathering(&self, pos: Pos) -> bool {
        let mut flourishes = self.presenter.flourishes().iter();
        flourishes.any(|it| matches!(it.what, SushiFlourish::Gather(a, b) if [a, b].contains(&pos)))
    }
}
