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
    use super::*;
    use crate::board::backdrop_cost;

    #[test]
    fn text_is_readable_on_every_neon() {
        for variant in 0..lights::HUES.len() {
            Theme { accent: Lights::of(variant).neon, ..THEME }.assert_readable();
        }
    }

    #[test]
    fn more_windows_are_lit_as_the_level_rises() {
        let triangles =
            [0, 1, 5, 14].map(|variant| backdrop_cost([1120, 700], variant, backdrop).0);
        assert!(triangles.is_sorted_by(|a, b| a < b), "{triangles:?}");
    }
}
