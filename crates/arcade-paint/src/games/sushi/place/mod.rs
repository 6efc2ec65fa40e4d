//! A wooden counter under paper lanterns. Each chapter has one of the `views` behind it, and
//! furnishes the `stall` in its own way, from the `props`: `sights` and `tableware`. All is
//! measured on a `stage`.

mod props;
mod sights;
mod stage;
mod stall;
mod tableware;
mod views;

use arcade::palette::Rgb;

use crate::{
    board::Scenery,
    canvas::{Canvas, Theme},
};

/// Dark lacquer and wood, with the colour of salmon.
pub const THEME: Theme = Theme {
    text: Rgb::hex(0xfff4e2),
    muted: Rgb::hex(0xe3c7a8),
    accent: Rgb::hex(0xffb27d),
    on_accent: Rgb::hex(0x2a0f0a),
    gold: Rgb::hex(0xffd45e),
    danger: Rgb::hex(0xffa3a8),
    panel: Rgb::hex(0x2e1512),
    raised: Rgb::hex(0x4d231b),
    lit: Rgb::hex(0x663024),
    well: Rgb::hex(0x1a0b0a),
    edge: Rgb::hex(0x96603a),
};

pub fn backdrop(canvas: &mut Canvas, scenery: Scenery) {
    let view = &views::ALL[scenery.variant % views::ALL.len()];
    let stage = &mut stage::Stage::new(canvas, scenery);
    (view.paint)(stage);
    stall::paint(stage, &view.furnishing);
}

#[test]
fn text_is_readable_on_lacquer() {
    THEME.assert_readable();
}

/// In software rendering, each pixel that is covered costs time.
#[test]
fn no_view_covers_the_screen_much_more_than_once() {
    let coverage = |size: [u32; 2], variant| {
        let mut canvas = Canvas::default();
        canvas.begin(size);
        let area = canvas.screen();
        canvas.clip(area);
        backdrop(&mut canvas, Scenery { area, variant, seconds: 0.0 });
        let quads = canvas.frame().vertices.chunks(4).map(|quad| {
            let [a, b, c, d] = [0, 1, 2, 3].map(|corner| glam::Vec2::from(quad[corner].position));
            (c - a).perp_dot(d - b).abs() / 2.0
        });
        quads.sum::<f32>() / (size[0] * size[1]) as f32
    };
    let all = [[390, 844], [844, 390], [1120, 700], [1920, 1080]]
        .map(|size| [0, 1, 2, 3, 4].map(|variant| coverage(size, variant)));
    assert!(all.as_flattened().iter().all(|times| (1.0..=1.4).contains(times)), "{all:.2?}");
}
