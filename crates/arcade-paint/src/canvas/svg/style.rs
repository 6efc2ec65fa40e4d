//! What an element inherits from those round it.

use roxmltree::Node;
use tiny_skia_path::{LineCap, LineJoin, Path, PathStroker, Stroke, StrokeDash, Transform};

use super::attributes::{number, numbers};

#[derive(Clone, Copy)]
pub(super) enum FillRule {
    NonZero,
    EvenOdd,
}

/// The nearest value of an attribute, on the element or round it.
pub(super) fn inherited<'a>(node: Node<'a, 'a>, name: &str) -> Option<&'a str> {
    node.ancestors().find_map(|outer| outer.attribute(name))
}

pub(super) fn inherited_number(node: Node, name: &str) -> Option<f32> {
    node.ancestors().find_map(|outer| number(outer, name))
}

/// From the element's own units to pixels. `outer` does that for its parent.
pub(super) fn transform_of(node: Node, outer: Transform) -> Transform {
    let own = node.attribute("transform").and_then(|list| list.parse().ok());
    let svgtypes::Transform { a, b, c, d, e, f } = own.unwrap_or_default();
    let [a, b, c, d, e, f] = [a, b, c, d, e, f].map(|factor| factor as f32);
    outer.pre_concat(Transform::from_row(a, b, c, d, e, f))
}

pub(super) fn fill_rule(node: Node) -> FillRule {
    if inherited(node, "fill-rule") == Some("evenodd") {
        FillRule::EvenOdd
    } else {
        FillRule::NonZero
    }
}

/// The outline of the stroke along a `path`.
pub(super) fn stroked(node: Node, path: &Path, to_pixels: Transform) -> Option<Path> {
    let stroke = Stroke {
        width: inherited_number(node, "stroke-width").unwrap_or(1.0),
        line_cap: match inherited(node, "stroke-linecap") {
            Some("round") => LineCap::Round,
            Some("square") => LineCap::Square,
            _ => LineCap::Butt,
        },
        line_join: match inherited(node, "stroke-linejoin") {
            Some("round") => LineJoin::Round,
            Some("bevel") => LineJoin::Bevel,
            _ => LineJoin::Miter,
        },
        ..Stroke::default()
    };
    let scale = PathStroker::compute_resolution_scale(&to_pixels);
    let dashes = inherited(node, "stroke-dasharray");
    match dashes.and_then(|lengths| StrokeDash::new(numbers(lengths).collect(), 0.0)) {
        Some(dashes) => path.dash(&dashes, scale)?.stroke(&stroke, scale),
        None => path.stroke(&stroke, scale),
    }
}
