//! Pictures of tiles away from the board.

use arcade::{
    games::sushi::Diagram,
    palette::{GOLD, WHITE},
    settings::Settings,
};
use glam::{Vec2, vec2};
use match3::{Goal, Tile};

use super::{
    art::Piece,
    tiles::{overlay, tile, underlay, zoom_on},
};
use crate::{
    art::Icon,
    canvas::{Canvas, Ink, Pose, Rect},
};

/// What a goal counts.
pub fn goal(canvas: &mut Canvas, settings: &Settings, goal: Goal, pose: Pose) {
    match goal {
        Goal::Jelly => {
            canvas.sprite(Piece::Jelly { layers: 1 }, pose.part(Vec2::ZERO, 0.85), WHITE)
        }
        Goal::Wasabi => canvas.sprite(Piece::Wasabi, pose.part(Vec2::ZERO, 0.9), WHITE),
        Goal::Ingredients => tile(canvas, settings, Tile::Ingredient, pose),
        Goal::Collect(kind) => tile(canvas, settings, Tile::Plain(kind), pose),
        _ => canvas.sprite(Icon::Star, pose.part(Vec2::ZERO, 0.8), GOLD),
    }
}

/// The tiles that make something, an arrow, and the thing itself.
pub fn diagram(canvas: &mut Canvas, settings: &Settings, diagram: Diagram, mut area: Rect) {
    let (subject, recipe) = (diagram.subject(), diagram.recipe());
    let pose = Pose::new(area.cut_right(56.0).centre(), 48.0);
    underlay(canvas, &subject, pose);
    match subject.tile {
        Some(Tile::Lit { .. }) => {
            canvas.sprite(Icon::Glow, pose.zoomed(1.6), GOLD);
            canvas.sprite(Icon::Sparkle, pose.zoomed(1.2), WHITE);
        }
        Some(shown) => tile(canvas, settings, shown, pose.zoomed(zoom_on(&subject))),
        None => {}
    }
    overlay(canvas, &subject, pose, 0.0);

    let arrow = area.cut_right(28.0);
    let side = (area.w / 5.0).min(area.h / 3.0);
    for &(pos, part) in &recipe {
        let offset = vec2(f32::from(pos.x) - 4.5, f32::from(pos.y) - 1.0) * side;
        tile(canvas, settings, part, Pose::new(vec2(area.max().x, area.centre().y) + offset, side));
    }
    if !recipe.is_empty() {
        canvas.sprite(Icon::Arrow, Pose::new(arrow.centre(), 16.0), Ink::Muted);
    }
}
