use arcade::palette::{GROUND, Rgb};

use crate::{
    board::Scenery,
    canvas::{Canvas, Theme},
};

pub const THEME: Theme = Theme { accent: Rgb::hex(0xffb454), ..Theme::ARCADE };

pub fn backdrop(canvas: &mut Canvas, scenery: Scenery) {
    canvas.fill(scenery.area, GROUND);
}
