//! A city at night. A `view` of it has the `lights` of one level, and is painted from the back: the
//! `sky`, the `skyline` with its `building`s, and the `waterfront`. `art` has its small pictures.

mod art;
mod building;
mod lights;
mod sky;
mod skyline;
mod view;
mod waterfront;

use arcade::palette::{GOLD, Rgb};
pub use lights::Lights;

use self::{skyline::Skyline, view::View};
use crate::{
    board::Scenery,
    canvas::{Canvas, Theme},
};

pub const THEME: Theme = Theme {
    text: Rgb::hex(0xf4f3ff),
    muted: Rgb::hex(0xb9b8e6),
    accent: Rgb::hex(0x54e6ff),
    on_accent: Rgb::hex(0x0a0a22),
    gold: GOLD,
    danger: Rgb::hex(0xff9aa8),
    panel: Rgb::hex(0x131233),
    raised: Rgb::hex(0x252458),
    lit: Rgb::hex(0x363478),
    well: Rgb::hex(0x070719),
    edge: Rgb::hex(0x514ca8),
};

pub fn backdrop(canvas: &mut Canvas, scenery: Scenery) {
    let view = View::new(scenery);
    let skyline = Skyline::new(&view);
    sky::paint(canvas, &view, skyline.lowest_sky());
    skyline.paint(canvas, &view);
    waterfront::paint(canvas, &view);
}

#[cfg(test)]
mod tests {
    use glam::Vec2;

    use super::*;

    /// The city's triangles, and how many times they cover the screen.
    fn cost(size: [u32; 2], variant: usize) -> (usize, f32) {
        let mut canvas = Canvas::default();
        canvas.begin(size);
        let area = canvas.screen();
        canvas.clip(area);
        backdrop(&mut canvas, Scenery { area, variant, seconds: 9.0 });
        let quads = canvas.frame().vertices.as_chunks::<4>().0;
        let pixels = quads.iter().map(|quad| {
            let [a, b, c, d] = quad.map(|vertex| Vec2::from(vertex.position));
            (c - a).perp_dot(d - b).abs() / 2.0
        });
        (2 * quads.len(), pixels.sum::<f32>() / (size[0] * size[1]) as f32)
    }

    #[test]
    fn text_is_readable_here_and_on_every_neon() {
        THEME.assert_readable();
        for variant in 0..lights::HUES.len() {
            Theme { accent: Lights::of(variant).neon, ..THEME }.assert_readable();
        }
    }

    #[test]
    fn more_windows_are_lit_as_the_level_rises() {
        let triangles = [0, 1, 5, 14].map(|variant| cost([1120, 700], variant).0);
        assert!(triangles.is_sorted_by(|a, b| a < b), "{triangles:?}");
    }

    #[test]
    fn the_brightest_city_is_cheap_upright_and_wide() {
        let sizes = [[320, 568], [390, 844], [844, 390], [1120, 700], [1920, 1080], [2560, 1080]];
        let costs = sizes.map(|size| cost(size, usize::MAX));
        let is_cheap = |&(triangles, covered): &(usize, f32)| triangles <= 3000 && covered <= 1.4;
        assert!(costs.iter().all(is_cheap), "{costs:?}");
    }
}
