//! The arcade's own place: a dusk sky, with a mosaic of tiles in the games' colours.

use std::borrow::Cow;

use arcade::{
    GameId,
    palette::{Rgb, WHITE},
};
use glam::vec2;
use grid_core::Named;

use crate::{
    art::Icon,
    canvas::{Canvas, Faded, Pose, Rect, Sprite, svg_of_shapes},
};

/// Dark enough for the arcade's own text to stand on.
const ZENITH: Rgb = Rgb::hex(0x1f1a5c);
const HORIZON: Rgb = Rgb::hex(0x6b3590);
const TILE: f32 = 46.0;
/// The tallest stack of tiles, as a share of the screen's height.
const TALLEST_STACK: f32 = 0.55;
const STARS: u32 = 36;
/// No star stands behind the logo.
const LOGO_WIDTH: f32 = 400.0;

#[derive(Clone, Copy, Hash)]
struct Tile;

impl Sprite for Tile {
    fn svg(self) -> Cow<'static, str> {
        svg_of_shapes(
            r##"<rect x="5" y="5" width="90" height="90" rx="22" fill="#c4c4c4"/>
            <rect x="5" y="5" width="90" height="80" rx="22" fill="white"/>"##,
        )
    }
}

pub fn paint(canvas: &mut Canvas) {
    let screen = canvas.screen();
    canvas.gradient(screen, ZENITH.into(), HORIZON.into());
    let logo = Rect { h: screen.h * 0.3, ..screen }.narrowed(LOGO_WIDTH);
    for star in 0..STARS {
        let place = vec2(noise(star, 101), noise(star, 102) * 0.6) * screen.size();
        if logo.contains(place) {
            continue;
        }
        let pose = Pose::new(place, 14.0).zoomed(0.35 + 0.65 * noise(star, 103));
        canvas.sprite(Icon::Sparkle, pose, WHITE.faded(0.45));
    }

    let columns = (screen.w / TILE).ceil() as u32;
    for column in 0..columns {
        // The stacks are lowest in the middle, where the page is.
        let across = (column as f32 + 0.5) / columns as f32 * 2.0 - 1.0;
        let share = (0.2 + 0.8 * across * across) * (0.6 + 0.4 * noise(column, 100));
        let rows = (screen.h * TALLEST_STACK * share / TILE).ceil();
        for row in 0..rows as u32 {
            let game = GameId::ALL[(noise(column / 2, row) * GameId::ALL.len() as f32) as usize];
            let centre = vec2(
                screen.centre().x + across * columns as f32 * TILE / 2.0,
                screen.h - (row as f32 + 0.5) * TILE,
            );
            let opacity = 0.55 - 0.4 * row as f32 / rows;
            canvas.sprite(Tile, Pose::new(centre, TILE), game.accent().faded(opacity));
        }
    }
}

/// The same number for the same pair, from 0 up to but not 1.
fn noise(a: u32, b: u32) -> f32 {
    let mixed = (a.wrapping_mul(0x9e37_79b1) ^ b.wrapping_mul(0x85eb_ca6b)).wrapping_add(1);
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d);
    (mixed >> 16) as f32 / 65536.0
}
