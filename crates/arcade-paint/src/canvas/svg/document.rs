//! Walks an SVG's elements, and paints each.

use roxmltree::{Document, Node};
use tiny_skia_path::Transform;

use super::{
    attributes::{linked, number, numbers},
    brush::Brush,
    layer::Layer,
    outline::outline_of,
    style::{FillRule, fill_rule, inherited, stroked, transform_of},
};

/// All that is understood. Numbers have no units, and a list of dashes has an even length.
const ELEMENTS: &str =
    "svg g path polygon circle ellipse rect defs clipPath linearGradient radialGradient stop";
const ATTRIBUTES: &str = "viewBox id transform opacity clip-path clip-rule color \
    d points x y width height cx cy r rx ry fill fill-rule fill-opacity \
    stroke stroke-width stroke-opacity stroke-linecap stroke-linejoin stroke-dasharray \
    gradientUnits x1 y1 x2 y2 offset stop-color stop-opacity";

/// A square SVG as straight RGBA. It is empty if the SVG does not parse; tests show that ours do.
pub fn rasterise(svg: &str, side: u32) -> Vec<[u8; 4]> {
    let Ok(document) = Document::parse(svg) else { return Vec::new() };
    debug_assert_eq!(unknown_word(&document), None, "in {svg}");
    let root = document.root_element();
    let view: Vec<_> = numbers(root.attribute("viewBox").unwrap_or_default()).collect();
    let [left, top, width, _] = view[..] else { return Vec::new() };
    let scale = side as f32 / width;
    let mut layer = Layer::clear(side);
    paint(root, Transform::from_scale(scale, scale).pre_translate(-left, -top), &mut layer);
    layer.to_straight_rgba()
}

pub(super) fn unknown_word<'a>(document: &'a Document) -> Option<&'a str> {
    let unknown =
        |name: &'a str, known: &str| known.split(' ').all(|it| it != name).then_some(name);
    document.descendants().filter(Node::is_element).find_map(|node| {
        unknown(node.tag_name().name(), ELEMENTS)
            .or_else(|| node.attributes().find_map(|it| unknown(it.name(), ATTRIBUTES)))
    })
}

fn paint(node: Node, outer: Transform, layer: &mut Layer) {
    let (to_pixels, opacity) = (transform_of(node, outer), number(node, "opacity").unwrap_or(1.0));
    let clip = node.attribute("clip-path").and_then(|url| linked(node, url));
    if clip.is_none() && (opacity == 1.0 || is_one_coat(node)) {
        return paint_content(node, to_pixels, opacity, layer);
    }
    let mut own = Layer::clear(layer.side);
    paint_content(node, to_pixels, 1.0, &mut own);
    if let Some(clip) = clip {
        let mut inside = Layer::clear(layer.side);
        clip.children().for_each(|shape| paint(shape, to_pixels, &mut inside));
        own.keep_under(&inside);
    }
    layer.add(&own, opacity);
}

/// Paint that nowhere overlaps itself can be faded without a layer of its own.
fn is_one_coat(node: Node) -> bool {
    let has_stroke = inherited(node, "stroke").is_some_and(|paint| paint != "none");
    !node.has_children() && (!has_stroke || inherited(node, "fill") == Some("none"))
}

fn paint_content(node: Node, to_pixels: Transform, opacity: f32, layer: &mut Layer) {
    if matches!(node.tag_name().name(), "svg" | "g") {
        node.children().filter(Node::is_element).for_each(|child| paint(child, to_pixels, layer));
    }
    let Some(path) = outline_of(node) else { return };
    if let Some(brush) = Brush::of_fill(node, &path, to_pixels) {
        layer.fill(path.clone(), to_pixels, fill_rule(node), &brush, opacity);
    }
    if let Some(brush) = Brush::of_stroke(node, &path, to_pixels)
        && let Some(stroke) = stroked(node, &path, to_pixels)
    {
        layer.fill(stroke, to_pixels, FillRule::NonZero, &brush, opacity);
    }
}
