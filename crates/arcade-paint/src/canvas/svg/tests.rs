use resvg::{tiny_skia, usvg};

use super::document::{rasterise, unknown_word};
use crate::canvas::svg_of_shapes;

const SIDE: u32 = 96;
/// Two rasterisers smooth an edge a little differently, most where two edges lie on each other.
const AT_ANY_PIXEL: f32 = 140.0;
const ON_AVERAGE: f32 = 4.0;

#[track_caller]
pub fn assert_drawn_as_by_resvg(svg: &str) {
    let (most, mean) = difference(svg, svg);
    assert!(most <= AT_ANY_PIXEL && mean <= ON_AVERAGE, "off by {most}, {mean} on average: {svg}");
}

/// The largest and the mean difference of a pixel, in levels of its worst premultiplied channel.
fn difference(for_us: &str, for_resvg: &str) -> (f32, f32) {
    let tree = usvg::Tree::from_str(for_resvg, &usvg::Options::default()).unwrap();
    let mut pixmap = tiny_skia::Pixmap::new(SIDE, SIDE).unwrap();
    let scale = SIDE as f32 / tree.size().width();
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());

    let (ours, theirs) = (rasterise(for_us, SIDE), pixmap.data().as_chunks::<4>().0);
    assert_eq!(ours.len(), theirs.len());
    let gaps = ours.iter().zip(theirs).map(|(ours, theirs)| {
        let [ours, theirs] = [ours, theirs].map(|pixel| glam::Vec4::from(pixel.map(f32::from)));
        (ours.with_w(255.0) * ours.w / 255.0 - theirs).abs().max_element()
    });
    (gaps.clone().fold(0.0, f32::max), gaps.sum::<f32>() / ours.len() as f32)
}

#[test]
fn what_no_sprite_may_need_yet_is_drawn_right_too() {
    for shapes in [
        r#"<rect x="-20" y="70" width="200" height="90" rx="40" ry="9" fill="red" fill-opacity=".5"/>"#,
        r#"<circle cx="300" r="9"/><circle cx="50" cy="50" r="0"/><path d=""/><rect width="9" height="9"/>"#,
        r#"<path d="M20 80 50 20 80 80" fill="none" stroke="blue" stroke-width="14"
            stroke-linecap="square" stroke-linejoin="bevel" stroke-opacity=".7"/>"#,
        r#"<circle cx="50" cy="50" r="30" fill="red" stroke="blue" stroke-width="20" opacity=".5"/>"#,
        r#"<defs><linearGradient id="g" gradientUnits="userSpaceOnUse" x1="80" y1="10" x2="30" y2="60">
            <stop offset=".5" stop-color="red"/><stop offset=".5" stop-color="red" stop-opacity=".9"/>
            <stop offset=".8" stop-color="blue" stop-opacity=".2"/></linearGradient></defs>
            <rect width="90" height="70" fill="url(#g)" transform="rotate(20) skewX(10)"/>"#,
    ] {
        assert_drawn_as_by_resvg(&svg_of_shapes(shapes));
    }
}

#[test]
fn the_comparison_notices_a_missing_dot_and_a_wrong_shade() {
    let disc = |fill, more| {
        svg_of_shapes(&format!(r#"<circle cx="50" cy="50" r="40" fill="{fill}"/>{more}"#))
    };
    let dot = r#"<circle cx="50" cy="50" r="1.5" fill="white"/>"#;
    assert!(difference(&disc("#444", ""), &disc("#444", dot)).0 > AT_ANY_PIXEL);
    assert!(difference(&disc("#444", ""), &disc("#4e4444", "")).1 > ON_AVERAGE);
}

#[test]
fn what_is_not_understood_is_named() {
    for (shapes, word) in [("<text/>", "text"), (r#"<g><path filter="blur(2)"/></g>"#, "filter")] {
        let svg = svg_of_shapes(shapes);
        assert_eq!(unknown_word(&roxmltree::Document::parse(&svg).unwrap()), Some(word));
    }
}
