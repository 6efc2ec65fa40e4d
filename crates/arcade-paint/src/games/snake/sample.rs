//! A short snake that shows a skin in the menus.

use arcade::games::snake::Skin;
use glam::{Vec2, vec2};

use super::{body, face::Face, spine::Spine};
use crate::canvas::{Canvas, Rect};

/// From the head: each cell from the middle, and the way into it.
const PATH: [(Vec2, Vec2); 6] = [
    (vec2(1.3, -0.45), Vec2::X),
    (vec2(0.3, -0.45), Vec2::X),
    (vec2(-0.7, -0.45), Vec2::NEG_Y),
    (vec2(-0.7, 0.55), Vec2::X),
    (vec2(-1.7, 0.55), Vec2::X),
    (vec2(-2.7, 0.55), Vec2::X),
];
/// The room that it takes, in cells.
const ROOM: Vec2 = vec2(5.6, 2.4);

pub fn paint(canvas: &mut Canvas, skin: Skin, area: Rect) {
    let cell = (area.size() / ROOM).min_element();
    let middle = area.centre() + vec2(0.3 * cell, 0.0);
    let path = PATH.into_iter().map(|(offset, way)| (middle + offset * cell, way));
    let spine = Spine::at_rest(path, cell);
    let face = Face { tongue: 1.0, ..Face::calm(spine.point(0.0), cell, Vec2::X) };
    body::paint(canvas, &spine, &face, skin.into(), None);
}
