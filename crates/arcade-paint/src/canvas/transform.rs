//! Moves what has been painted already, so that text and panels can zoom without new pictures.

use glam::{Affine2, Vec2};

use super::{rect::Rect, state::Canvas};

/// A point in the painting of a frame. Targets, and the list of text, do not follow what is moved.
#[derive(Clone, Copy, Debug)]
pub struct Mark(usize);

impl Canvas {
    pub fn mark(&self) -> Mark {
        Mark(self.frame.vertices.len())
    }

    /// Zooms all that was painted since `mark`, and turns it clockwise, about `pivot`.
    pub fn zoom_since(&mut self, mark: Mark, pivot: Vec2, zoom: f32, angle: f32) {
        self.transform(mark, [pivot; 2], zoom, angle);
    }

    /// Moves all that was painted since `mark`, so that what was at `from` is at `to`.
    pub fn carry_since(&mut self, mark: Mark, from: Rect, to: Rect) {
        self.transform(mark, [from.centre(), to.centre()], to.w / from.w.max(f32::EPSILON), 0.0);
    }

    fn transform(&mut self, Mark(first): Mark, [from, to]: [Vec2; 2], zoom: f32, angle: f32) {
        if (from, zoom, angle) == (to, 1.0, 0.0) {
            return;
        }
        let change =
            Affine2::from_scale_angle_translation(Vec2::splat(zoom), angle, to * self.scale)
                * Affine2::from_translation(-from * self.scale);
        for vertex in &mut self.frame.vertices[first..] {
            vertex.position = change.transform_point2(vertex.position.into()).into();
        }
    }
}
