use arcade::{
    games::blocks::block_colour,
    palette::{Rgb, WELL, WHITE},
    settings::Settings,
};
use glam::{Vec2, vec2};
use tetris::{Block, Piece};

use super::art::Art;
use crate::canvas::{Canvas, Faded, Pose};

/// A block whose light is out.
const UNLIT: Rgb = Rgb::hex(0x45466e);

/// A cube of lit glass.
pub fn glass(canvas: &mut Canvas, pose: Pose, colour: Rgb, opacity: f32) {
    canvas.sprite(Art::Block, pose, colour.faded(opacity));
    canvas.sprite(Art::Shine, pose, WHITE.faded(opacity));
}

pub fn unlit(canvas: &mut Canvas, pose: Pose) {
    frosted(canvas, pose, UNLIT);
}

fn frosted(canvas: &mut Canvas, pose: Pose, colour: Rgb) {
    canvas.sprite(Art::Block, pose, colour);
    canvas.sprite(Art::Shine, pose, WHITE.faded(0.4));
}

/// One cell of a piece, with its pattern if the player wants them.
pub fn block(canvas: &mut Canvas, settings: &Settings, block: Block, pose: Pose, opacity: f32) {
    let colour = block_colour(settings, block);
    // Garbage is dull, and pale enough for its holes to stand out.
    let Block::Piece(piece) = block else { return frosted(canvas, pose, colour.mix(WHITE, 0.15)) };
    glass(canvas, pose, colour, opacity);
    if settings.colour_blind {
        canvas.sprite(Art::Pattern(piece), pose, WELL.faded(0.7 * opacity));
    }
}

/// Where the cells of a piece lie when it stands by itself round `centre`.
pub fn poses(canvas: &Canvas, piece: Piece, centre: Vec2, cell: f32) -> [Pose; 4] {
    let cells = piece.cells().map(|pos| vec2(pos.x.into(), pos.y.into()));
    let extent = cells.into_iter().fold(Vec2::ZERO, Vec2::max) + 1.0;
    let origin = canvas.snapped(centre - extent * cell / 2.0);
    cells.map(|pos| Pose::new(origin + (pos + 0.5) * cell, cell))
}
