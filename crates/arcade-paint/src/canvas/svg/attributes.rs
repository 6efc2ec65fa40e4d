//! Reads the values of an element's attributes.

use glam::{Vec4, vec4};
use roxmltree::Node;
use svgtypes::{Color, FuncIRI, NumberListParser};

pub(super) fn number(node: Node, name: &str) -> Option<f32> {
    numbers(node.attribute(name)?).next()
}

pub(super) fn numbers(list: &str) -> impl Iterator<Item = f32> {
    NumberListParser::from(list).map_while(Result::ok).map(|number| number as f32)
}

/// The element that a `url(#id)` names.
pub(super) fn linked<'a>(node: Node<'a, 'a>, url: &str) -> Option<Node<'a, 'a>> {
    let FuncIRI(id) = FuncIRI::from_str(url).ok()?;
    node.document().descendants().find(|other| other.attribute("id") == Some(id))
}

/// Opaque RGBA, from 0 to 1.
pub(super) fn colour(text: &str) -> Option<Vec4> {
    let Color { red, green, blue, .. } = text.parse().ok()?;
    Some(vec4(red.into(), green.into(), blue.into(), 255.0) / 255.0)
}
