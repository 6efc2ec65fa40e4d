//! Soft light, all stretched from one small picture.

use glam::vec2;

use super::art::Art;
use crate::canvas::{Canvas, Colour, Pose, Rect};

const SIDE: f32 = 96.0;
/// Along an edge the picture is stretched by this much, so that only its middle shows.
const EDGE_STRETCH: f32 = 40.0;

/// An oval that is brightest in its middle.
pub fn spot(canvas: &mut Canvas, area: Rect, colour: Colour) {
    let pose = Pose::new(area.centre(), SIDE).stretched(area.w / SIDE, area.h / SIDE);
    canvas.sprite(Art::Glow, pose, colour);
}

/// Light that spreads by `reach` from the edges of `area`. Nothing is painted inside.
pub fn halo(canvas: &mut Canvas, area: Rect, reach: f32, colour: Colour) {
    // Each band is a start and a length, and then the middle and the length of its oval.
    let bands = |start: f32, length: f32| {
        [
            (start - reach, reach, start, 2.0 * reach),
            (start, length, start + length / 2.0, EDGE_STRETCH * length),
            (start + length, reach, start + length, 2.0 * reach),
        ]
    };
    for (row, (y, h, middle_y, high)) in bands(area.y, area.h).into_iter().enumerate() {
        for (column, (x, w, middle_x, wide)) in bands(area.x, area.w).into_iter().enumerate() {
            if (row, column) != (1, 1) {
                canvas.clip(Rect::new(x, y, w, h));
                spot(canvas, Rect::around(vec2(middle_x, middle_y), vec2(wide, high)), colour);
                canvas.unclip();
            }
        }
    }
}
