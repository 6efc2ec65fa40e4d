//! All that one cell can hold.

use std::f32::consts::{PI, TAU};

use arcade::{
    palette::{Rgb, WHITE},
    settings::Settings,
};
use glam::{Vec2, vec2};
use match3::{Cell, Tile};

use super::art::{Finish, Piece, Plate};
use crate::{
    art::Icon,
    canvas::{Canvas, Pose},
};

/// Deep enough to be seen on the mat.
pub const AMBER: Rgb = Rgb::hex(0xff9500);

/// A tile alone, at rest.
pub fn tile(canvas: &mut Canvas, settings: &Settings, tile: Tile, pose: Pose) {
    let finish = match tile {
        Tile::Bomb => return canvas.sprite(Piece::Bomb, pose, WHITE),
        Tile::Striped(_, axis) => Finish::Striped(axis),
        Tile::Wrapped(_) | Tile::Lit { .. } => Finish::Wrapped,
        _ => Finish::Plain,
    };
    match tile.kind().map(match3::Kind::index) {
        Some(kind) => canvas.sprite(Plate { kind, glaze: settings.hue(kind), finish }, pose, WHITE),
        None => canvas.sprite(Piece::Rice, pose, WHITE),
    }
}

/// A tile in play, where a special shines. `seconds` is the time for that.
pub fn live_tile(canvas: &mut Canvas, settings: &Settings, shown: Tile, pose: Pose, seconds: f32) {
    if !shown.is_special() {
        return tile(canvas, settings, shown, pose);
    }
    canvas.sprite(Piece::Rays, pose.zoomed(1.32).turned(seconds * 0.5), AMBER);
    let breath = |pace: f32| (seconds * TAU * pace).sin();
    let posed = match shown {
        Tile::Bomb => pose.turned(seconds * 0.7),
        Tile::Lit { .. } => {
            canvas.sprite(Icon::Glow, pose.zoomed(2.0), AMBER);
            pose.zoomed(1.08 + 0.08 * breath(5.0))
        }
        _ => pose.zoomed(1.0 + 0.025 * breath(0.8)),
    };
    tile(canvas, settings, shown, posed);
    let twinkle = (seconds * 0.8 + 0.5).fract();
    let corner = Vec2::from_angle((seconds * 0.8 + 0.5).floor() * 2.4 - 0.8) * 0.36;
    canvas.sprite(Icon::Sparkle, pose.part(corner, 0.42).zoomed((twinkle * PI).sin()), WHITE);
}

/// Whatever stands on jelly is a little smaller, or it would hide it.
pub fn zoom_on(cell: &Cell) -> f32 {
    if cell.jelly_layers > 0 { 0.86 } else { 1.0 }
}

/// What lies under the tiles.
pub fn underlay(canvas: &mut Canvas, cell: &Cell, pose: Pose) {
    if cell.jelly_layers > 0 {
        canvas.sprite(Piece::Jelly { layers: cell.jelly_layers }, pose, WHITE);
    }
}

/// What lies over the tiles. `seconds` is the time for wasabi to heave and an exit to beckon.
pub fn overlay(canvas: &mut Canvas, cell: &Cell, pose: Pose, seconds: f32) {
    let filling = pose.zoomed(zoom_on(cell));
    if cell.crate_layers > 0 {
        canvas.sprite(Piece::Crate { layers: cell.crate_layers }, filling, WHITE);
    }
    if cell.wasabi {
        let heave = 0.025 * (seconds * 2.5).sin();
        canvas.sprite(Piece::Wasabi, filling.stretched(1.0 + heave, 1.0 - heave), WHITE);
    }
    if cell.locked {
        canvas.sprite(Piece::Chains, pose, WHITE);
    }
    if cell.exit {
        let beckon = 0.02 * (seconds * 4.0).sin();
        canvas.sprite(Piece::Exit, pose.part(vec2(0.0, 0.55 + beckon), 0.5), WHITE);
    }
}
