//! A square of pixels that shapes are painted on.

use ab_glyph_rasterizer::{Rasterizer, point};
use glam::{Vec4, vec2};
use tiny_skia_path::{Path, PathSegment, Point, Transform};

use super::{brush::Brush, style::FillRule};

/// Less coverage than this is only the rasteriser's rounding.
const FAINTEST: f32 = 0.002;

pub(super) struct Layer {
    pub side: u32,
    /// Premultiplied RGBA, from 0 to 1.
    pixels: Vec<Vec4>,
}

impl Layer {
    pub(super) fn clear(side: u32) -> Self {
        Self { side, pixels: vec![Vec4::ZERO; (side * side) as usize] }
    }

    pub(super) fn fill(
        &mut self,
        path: Path,
        to_pixels: Transform,
        rule: FillRule,
        brush: &Brush,
        opacity: f32,
    ) {
        let Some(path) = path.transform(to_pixels) else { return };
        let Some(bounds) = path.bounds().round_out() else { return };
        let (left, top, side) = (bounds.x(), bounds.y(), self.side as usize);
        // A line on the right edge leaves its mark in the pixel after it.
        let width = bounds.width() as usize + 2;
        let mut coverage = Rasterizer::new(width, bounds.height() as usize + 1);
        trace(&path, [left as f32, top as f32], &mut coverage);

        let (mut x, mut y, end) = (left, top, left + width as i32);
        coverage.for_each_pixel(|_, windings| {
            if windings > FAINTEST && (x as usize) < side && (y as usize) < side {
                let share = match rule {
                    _ if windings <= 1.0 => windings,
                    FillRule::NonZero => 1.0,
                    FillRule::EvenOdd => 1.0 - (windings % 2.0 - 1.0).abs(),
                };
                let colour = brush.at(vec2(x as f32 + 0.5, y as f32 + 0.5));
                cover(&mut self.pixels[y as usize * side + x as usize], colour * (share * opacity));
            }
            (x, y) = if x + 1 < end { (x + 1, y) } else { (left, y + 1) };
        });
    }

    /// Lays another of the same size over this.
    pub(super) fn add(&mut self, other: &Self, opacity: f32) {
        self.pixels.iter_mut().zip(&other.pixels).for_each(|(own, &new)| cover(own, new * opacity));
    }

    /// Leaves only what lies under the paint of another.
    pub(super) fn keep_under(&mut self, other: &Self) {
        self.pixels.iter_mut().zip(&other.pixels).for_each(|(own, over)| *own *= over.w);
    }

    pub(super) fn to_straight_rgba(&self) -> Vec<[u8; 4]> {
        let straight = |&pixel: &Vec4| match (pixel.w * 255.0 + 0.5) as u8 {
            0 => [0; 4],
            alpha => {
                let colour = pixel * (255.0 / pixel.w) + 0.5;
                [colour.x as u8, colour.y as u8, colour.z as u8, alpha]
            }
        };
        self.pixels.iter().map(straight).collect()
    }
}

#[inline(always)]
fn cover(pixel: &mut Vec4, colour: Vec4) {
    *pixel = colour + *pixel * (1.0 - colour.w);
}

/// Draws the path as it is seen from a point, and closes each of its parts.
fn trace(path: &Path, [left, top]: [f32; 2], coverage: &mut Rasterizer) {
    let seen = |at: Point| point(at.x - left, at.y - top);
    let (mut start, mut pen) = Default::default();
    for segment in path.segments().chain([PathSegment::Close]) {
        pen = match segment {
            PathSegment::MoveTo(to) => {
                coverage.draw_line(pen, start);
                start = seen(to);
                start
            }
            PathSegment::LineTo(to) => {
                coverage.draw_line(pen, seen(to));
                seen(to)
            }
            PathSegment::QuadTo(by, to) => {
                coverage.draw_quad(pen, seen(by), seen(to));
                seen(to)
            }
            PathSegment::CubicTo(first, second, to) => {
                coverage.draw_cubic(pen, seen(first), seen(second), seen(to));
                seen(to)
            }
            PathSegment::Close => {
                coverage.draw_line(pen, start);
                start
            }
        };
    }
}
