//! The apples that lie on the lawn.

use std::f32::consts::{PI, TAU};

use arcade::{
    game_kit::ease_out,
    games::snake::{Food, SnakeFlourish, SnakePresenter},
    palette::{DANGER, GOLD, WHITE},
};
use glam::Vec2;
use grid_core::Pos;
use snake::{Bonus, Snake};

use super::{art::Art, view::DARK};
use crate::{
    art::Icon,
    board::{BoardLayout, BoardPainter},
    canvas::{Faded, Pose},
};

/// An apple's side, in cells.
const SIDE: f32 = 1.15;
/// On a huge map an apple outgrows its cell, so that it can be found.
const SMALLEST_SIDE: f32 = 9.0;
/// With this share of its time left, a bonus trembles.
const NEARLY_GONE: f32 = 0.3;

pub fn pose(layout: BoardLayout, at: Pos) -> Pose {
    Pose::new(layout.centre(at), (layout.cell * SIDE).max(SMALLEST_SIDE))
}

pub fn paint(
    painter: &mut BoardPainter<'_>,
    game: &Snake,
    presenter: &SnakePresenter,
    seconds: f32,
) {
    let appearing = |at| presenter.progress_of(SnakeFlourish::Appeared(at));
    for at in game.foods() {
        apple(painter, at, appearing(at), seconds);
    }
    if let Some(bonus) = game.bonus() {
        let pose = grown(painter, bonus.pos(), appearing(bonus.pos()));
        golden_apple(painter, bonus, pose, seconds);
    }
}

/// `appearing` is how far it has popped up, while it does.
pub fn apple(painter: &mut BoardPainter<'_>, at: Pos, appearing: Option<f32>, seconds: f32) {
    let pose = grown(painter, at, appearing).zoomed(1.0 + 0.06 * (seconds * TAU).sin());
    painter.canvas.sprite(Art::Food(Food::Apple), pose, WHITE);
}

fn grown(painter: &BoardPainter<'_>, at: Pos, appearing: Option<f32>) -> Pose {
    let appearing = appearing.filter(|_| painter.allows_motion());
    let zoom = appearing.map_or(1.0, |it| 0.4 + 0.6 * ease_out(it) + 0.3 * (it * PI).sin());
    pose(painter.layout, at).zoomed(zoom)
}

/// A ring round it runs down with its time.
fn golden_apple(painter: &mut BoardPainter<'_>, bonus: Bonus, pose: Pose, seconds: f32) {
    let left = bonus.time_left().0 as f32 / bonus.time_limit().0.max(1) as f32;
    let (colour, tremble) = if left < NEARLY_GONE {
        (DANGER, 0.25 * (seconds * 5.0 * TAU).sin())
    } else {
        (WHITE, 0.0)
    };
    let canvas = &mut *painter.canvas;
    canvas.sprite(Icon::Glow, pose.part(Vec2::ZERO, 2.6), GOLD.faded(0.8));
    canvas.disc(pose.centre, pose.side * 0.76, DARK.faded(0.45));
    canvas.arc(pose.centre, pose.side * 0.65, left, pose.side * 0.14, colour);
    canvas.sprite(Art::Food(Food::GoldenApple), pose.turned(tremble), WHITE);
}
