//! The shape of a glyph.

use ab_glyph_rasterizer::{Point, Rasterizer};
use glam::{Vec2, vec2};
use ttf_parser::{Face, GlyphId, OutlineBuilder};

/// In the font's units, with y upwards.
#[derive(Default)]
pub(super) struct Outline {
    top_left: Vec2,
    bottom_right: Vec2,
    curves: Vec<Curve>,
    pen: Vec2,
}

enum Curve {
    Line(Vec2, Vec2),
    Quadratic(Vec2, Vec2, Vec2),
}

impl Outline {
    /// `None` for a blank. It reads TrueType outlines alone, which keeps the code for other kinds out
    /// of the web page.
    pub(super) fn of(font: &Face<'_>, id: GlyphId) -> Option<Self> {
        let mut outline = Self::default();
        let bounds = font.tables().glyf?.outline(id, &mut outline)?;
        outline.top_left = vec2(bounds.x_min.into(), bounds.y_max.into());
        outline.bottom_right = vec2(bounds.x_max.into(), bounds.y_min.into());
        (bounds.width() > 0 && bounds.height() > 0).then_some(outline)
    }

    /// Where its pixels begin, and how much of each it covers, once it is moved right by `shift`.
    pub(super) fn filled(&self, pixels_per_unit: f32, shift: f32) -> (Vec2, Rasterizer) {
        let (scale, shift) = (vec2(pixels_per_unit, -pixels_per_unit), vec2(shift, 0.0));
        let corner = (self.top_left * scale + shift).floor();
        let size = (self.bottom_right * scale + shift).ceil() - corner;
        let at = |point: Vec2| Point::from((point * scale + (shift - corner)).to_array());
        let mut pixels = Rasterizer::new(size.x as usize, size.y as usize);
        for curve in &self.curves {
            match *curve {
                Curve::Line(from, to) => pixels.draw_line(at(from), at(to)),
                Curve::Quadratic(from, by, to) => pixels.draw_quad(at(from), at(by), at(to)),
            }
        }
        (corner, pixels)
    }
}

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.pen = vec2(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.curves.push(Curve::Line(self.pen, vec2(x, y)));
        self.move_to(x, y);
    }

    fn quad_to(&mut self, by_x: f32, by_y: f32, x: f32, y: f32) {
        self.curves.push(Curve::Quadratic(self.pen, vec2(by_x, by_y), vec2(x, y)));
        self.move_to(x, y);
    }

    fn curve_to(&mut self, _: f32, _: f32, _: f32, _: f32, _: f32, _: f32) {
        unreachable!("TrueType has no cubic curves");
    }

    /// A TrueType contour has already come back to its start.
    fn close(&mut self) {}
}
