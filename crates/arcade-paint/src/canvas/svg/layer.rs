//! A square of pixels that shapes are painted on.

use glam::{Vec4, vec2};
use tiny_skia_path::{Path, PathSegment, Point, Transform};
use zeno::{Command, Fill, Mask};

use super::brush::Brush;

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
        rule: Fill,
        brush: &Brush,
        opacity: f32,
    ) {
        let Some(path) = path.transform(to_pixels) else { return };
        let bounds = path.bounds();
        let [left, top, right, bottom] =
            [bounds.left(), bounds.top(), bounds.right() + 1.0, bounds.bottom() + 1.0]
                .map(|edge| (edge as u32).min(self.side));
        if left == right || top == bottom {
            return;
        }
        let (mask, _) = Mask::new(&commands(&path, [left as f32, top as f32]))
            .style(rule)
            .size(right - left, bottom - top)
            .render();

        let (width, strength) = ((right - left) as usize, opacity / 255.0);
        for (y, coverages) in (top..).zip(mask.chunks(width)) {
            let row = &mut self.pixels[(y * self.side + left) as usize..][..width];
            for x in 0..width {
                if coverages[x] != 0 {
                    let colour = brush.at(vec2((left as usize + x) as f32 + 0.5, y as f32 + 0.5));
                    cover(&mut row[x], colour * (f32::from(coverages[x]) * strength));
                }
            }
        }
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

/// The path, as it is seen from `origin`.
fn commands(path: &Path, [left, top]: [f32; 2]) -> Vec<Command> {
    let seen = |point: Point| zeno::Point::new(point.x - left, point.y - top);
    let command = |segment| match segment {
        PathSegment::MoveTo(to) => Command::MoveTo(seen(to)),
        PathSegment::LineTo(to) => Command::LineTo(seen(to)),
        PathSegment::QuadTo(by, to) => Command::QuadTo(seen(by), seen(to)),
        PathSegment::CubicTo(first, second, to) => {
            Command::CurveTo(seen(first), seen(second), seen(to))
        }
        PathSegment::Close => Command::Close,
    };
    path.segments().map(command).collect()
}
