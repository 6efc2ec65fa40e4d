//! The outline of each kind of shape.

use roxmltree::Node;
use svgtypes::{SimplePathSegment as Segment, SimplifyingPathParser};
use tiny_skia_path::{Path, PathBuilder};

use super::attributes::number;

/// `None` for an element that is no shape, or an empty one.
pub(super) fn outline_of(node: Node) -> Option<Path> {
    let at = |name| number(node, name).unwrap_or(0.0);
    match node.tag_name().name() {
        "path" => parse(node.attribute("d")?),
        "polygon" => parse(&format!("M{}Z", node.attribute("points")?)),
        "circle" => ellipse(at("cx"), at("cy"), at("r"), at("r")),
        "ellipse" => ellipse(at("cx"), at("cy"), at("rx"), at("ry")),
        "rect" => {
            let (x, y, width, height) = (at("x"), at("y"), at("width"), at("height"));
            let rx = at("rx").min(width / 2.0);
            let ry = number(node, "ry").unwrap_or(at("rx")).min(height / 2.0);
            let (across, down) = (width - 2.0 * rx, height - 2.0 * ry);
            let arc = format!("a{rx} {ry} 0 0 1");
            parse(&format!(
                "M{} {y}h{across}{arc} {rx} {ry}v{down}{arc} -{rx} {ry}\
                h-{across}{arc} -{rx} -{ry}v-{down}{arc} {rx} -{ry}z",
                x + rx
            ))
        }
        _ => None,
    }
}

/// It starts on the right and goes clockwise, which decides where its dashes lie.
fn ellipse(x: f32, y: f32, rx: f32, ry: f32) -> Option<Path> {
    let (arc, left, right) = (format!("A{rx} {ry} 0 0 1"), x - rx, x + rx);
    parse(&format!("M{right} {y}{arc} {left} {y}{arc} {right} {y}Z"))
}

fn parse(data: &str) -> Option<Path> {
    let mut path = PathBuilder::new();
    for segment in SimplifyingPathParser::from(data).map_while(Result::ok) {
        match segment {
            Segment::MoveTo { x, y } => path.move_to(x as f32, y as f32),
            Segment::LineTo { x, y } => path.line_to(x as f32, y as f32),
            Segment::Quadratic { x1, y1, x, y } => {
                path.quad_to(x1 as f32, y1 as f32, x as f32, y as f32);
            }
            Segment::CurveTo { x1, y1, x2, y2, x, y } => {
                path.cubic_to(x1 as f32, y1 as f32, x2 as f32, y2 as f32, x as f32, y as f32);
            }
            Segment::ClosePath => path.close(),
        }
    }
    path.finish()
}
