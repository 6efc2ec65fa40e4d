use std::f32::consts::TAU;

use arcade::{
    game_kit::{Timed, ease_out},
    games::{
        Scene,
        snake::{SnakeFlourish, SnakePresenter},
    },
    palette::{DANGER, GOLD, WHITE},
};
use glam::{Vec2, vec2};
use snake::Snake;

use super::{art::Art, body, map};
use crate::{
    art::{Icon, unit_vector},
    board::{Board, BoardPainter, BoardShape, Detail, GamePainter, effects},
    canvas::{Faded, Pose},
};

pub struct SnakePainter;

impl GamePainter for SnakePainter {
    fn theme(&self) -> crate::canvas::Theme {
        super::place::THEME
    }

    fn backdrop(&self, canvas: &mut crate::canvas::Canvas, scenery: crate::board::Scenery) {
        super::place::backdrop(canvas, scenery);
    }

    fn board<'a>(&self, scene: Scene<'a>) -> Option<Box<dyn Board + 'a>> {
        let Scene::Snake(game, presenter, progress) = scene else { return None };
        Some(Box::new(SnakeBoard { game, presenter, progress }))
    }
}

struct SnakeBoard<'a> {
    game: &'a Snake,
    presenter: &'a SnakePresenter,
    /// How far the head has got into its cell, from 0 to 1.
    progress: f32,
}

impl Board for SnakeBoard<'_> {
    fn shape(&self, _: Detail) -> BoardShape {
        BoardShape::new(self.game.board().size(), map::MARGIN)
    }

    fn paint(&self, painter: &mut BoardPainter<'_>) {
        let Self { game, presenter, progress } = *self;
        let is_crash = |timed: &&Timed<_>| matches!(timed.what, SnakeFlourish::Crashed(_));
        let crash = presenter.flourishes.iter().find(is_crash);
        if let Some(crash) = crash.filter(|_| painter.allows_motion()) {
            painter.layout.origin.x += 5.0 * effects::shake(crash.progress());
        }
        let seconds = if painter.allows_motion() { presenter.age.as_secs_f32() } else { 0.0 };
        map::floor_and_walls(painter, game.board());
        food(painter, game, seconds);
        painter.canvas.clip(painter.layout.cells());
        body::paint(painter, game, presenter, progress);
        painter.canvas.unclip();
        map::portals(painter, game.board(), seconds);
        presenter.flourishes.iter().for_each(|timed| effect(painter, timed, game));
    }

    /// Clear of the head, which the player is looking for.
    fn callout_height(&self) -> f32 {
        let middle = f32::from(self.game.board().size().height) / 2.0;
        if f32::from(self.game.head().y) + 1.5 < middle { 0.8 } else { 0.2 }
    }
}

fn food(painter: &mut BoardPainter<'_>, game: &Snake, seconds: f32) {
    let blink = 0.5 + 0.5 * (seconds * TAU * 1.4).cos();
    for food in game.foods() {
        let pose = painter.layout.pose(food);
        painter.canvas.sprite(
            Icon::Glow,
            pose.part(Vec2::ZERO, 2.6),
            DANGER.faded(0.25 + 0.35 * blink),
        );
        painter.canvas.sprite(
            Art::Apple,
            pose.part(Vec2::ZERO, 1.15).zoomed(0.85 + 0.15 * blink),
            WHITE,
        );
    }
    if let Some(bonus) = game.bonus() {
        let pose = painter.layout.pose(bonus.pos());
        let left = bonus.time_left().0 as f32 / bonus.time_limit().0.max(1) as f32;
        painter.canvas.sprite(Art::Cherries, pose.part(Vec2::ZERO, 1.1), WHITE);
        painter.canvas.arc(pose.centre, pose.side * 0.85, left, pose.side * 0.14, GOLD);
    }
}

fn effect(painter: &mut BoardPainter<'_>, effect: &Timed<SnakeFlourish>, game: &Snake) {
    let (progress, layout) = (effect.progress(), painter.layout);
    match effect.what {
        SnakeFlourish::Ate { at, points } => {
            effects::sparks(painter, layout.centre(at), DANGER, 6, progress);
            effects::points(painter, layout.centre(at) - vec2(0.0, layout.cell), points, progress);
        }
        SnakeFlourish::Appeared(at) => {
            let ring = layout.pose(at).part(Vec2::ZERO, 3.0).zoomed(1.0 - 0.7 * ease_out(progress));
            painter.canvas.sprite(Icon::Ring, ring, WHITE.faded(0.7 * (1.0 - progress)));
        }
        SnakeFlourish::Crashed(_) => {
            let nose = layout.centre(game.head()) + unit_vector(game.facing()) * layout.cell / 2.0;
            painter.canvas.sprite(
                Icon::Glow,
                Pose::new(nose, layout.cell * 5.0),
                DANGER.faded(1.0 - progress),
            );
            effects::sparks(painter, nose, DANGER, 10, progress);
        }
    }
}
