//! The colour of a shape at each pixel: plain, or a gradient.

use glam::{Affine2, Vec2, Vec4, vec2};
use roxmltree::Node;
use tiny_skia_path::{Path, Transform};

use super::{
    attributes::{colour, linked, number},
    style::{inherited, inherited_number},
};

/// The last of a gradient's evenly spaced colours.
const LAST_STEP: u16 = 511;

/// Its colours are premultiplied RGBA.
pub(super) enum Brush {
    Plain(Vec4),
    Gradient {
        /// From pixels to where the gradient runs from 0 to 1: along x, or out from the origin.
        to_unit: Affine2,
        is_radial: bool,
        colours: Vec<Vec4>,
    },
}

impl Brush {
    pub(super) fn of_fill(node: Node, path: &Path, to_pixels: Transform) -> Option<Self> {
        let opacity = inherited_number(node, "fill-opacity").unwrap_or(1.0);
        Self::new(inherited(node, "fill").unwrap_or("black"), opacity, node, path, to_pixels)
    }

    pub(super) fn of_stroke(node: Node, path: &Path, to_pixels: Transform) -> Option<Self> {
        let opacity = inherited_number(node, "stroke-opacity").unwrap_or(1.0);
        Self::new(inherited(node, "stroke")?, opacity, node, path, to_pixels)
    }

    #[inline(always)]
    pub(super) fn at(&self, pixel: Vec2) -> Vec4 {
        match self {
            Self::Plain(colour) => *colour,
            Self::Gradient { to_unit, is_radial, colours } => {
                let point = to_unit.transform_point2(pixel);
                let along = if *is_radial { point.length() } else { point.x };
                colours[usize::from(((along * f32::from(LAST_STEP) + 0.5) as u16).min(LAST_STEP))]
            }
        }
    }

    fn new(
        paint: &str,
        opacity: f32,
        node: Node,
        path: &Path,
        to_pixels: Transform,
    ) -> Option<Self> {
        let paint = if paint == "currentColor" { inherited(node, "color")? } else { paint };
        match linked(node, paint) {
            Some(gradient) => Self::gradient(gradient, opacity, path, to_pixels),
            None => Some(Self::Plain(colour(paint)? * opacity)),
        }
    }

    fn gradient(node: Node, opacity: f32, path: &Path, mut to_pixels: Transform) -> Option<Self> {
        if node.attribute("gradientUnits") != Some("userSpaceOnUse") {
            let bounds = path.compute_tight_bounds()?.to_non_zero_rect()?;
            to_pixels = to_pixels.pre_concat(Transform::from_bbox(bounds));
        }
        let at = |name, default| number(node, name).unwrap_or(default);
        let is_radial = node.has_tag_name("radialGradient");
        let (origin, axis) = if is_radial {
            (vec2(at("cx", 0.5), at("cy", 0.5)), vec2(at("r", 0.5), 0.0))
        } else {
            let start = vec2(at("x1", 0.0), at("y1", 0.0));
            (start, vec2(at("x2", 1.0), at("y2", 0.0)) - start)
        };
        let Transform { sx, ky, kx, sy, tx, ty } = to_pixels;
        let from_unit = Affine2::from_cols_array(&[sx, ky, kx, sy, tx, ty])
            * Affine2::from_cols(axis, axis.perp(), origin);

        let stops: Vec<_> = node.children().filter_map(stop).collect();
        let colour_of =
            |step| Some(between(&stops, f32::from(step) / f32::from(LAST_STEP))? * opacity);
        let colours = (0..=LAST_STEP).map(colour_of).collect::<Option<_>>()?;
        Some(Self::Gradient { to_unit: from_unit.inverse(), is_radial, colours })
    }
}

/// Its offset, and its straight RGBA.
fn stop(node: Node) -> Option<(f32, Vec4)> {
    let opacity = number(node, "stop-opacity").unwrap_or(1.0);
    let colour = colour(node.attribute("stop-color")?)?.with_w(opacity);
    Some((number(node, "offset").unwrap_or(0.0), colour))
}

fn between(stops: &[(f32, Vec4)], offset: f32) -> Option<Vec4> {
    let (passed, to_come) = stops.split_at(stops.partition_point(|&(own, _)| own <= offset));
    let colour = match (passed.last(), to_come.first()) {
        (Some(&(start, from)), Some(&(end, to))) => from.lerp(to, (offset - start) / (end - start)),
        (last, first) => last.or(first)?.1,
    };
    Some(colour.with_w(1.0) * colour.w)
}
