//! What passes quickly over the blocks: the streak of a hard drop, and the flash of a lock or a row.

use arcade::{
    game_kit::{Timed, ease_out},
    games::blocks::{BlocksFlourish, Deed, block_colour, piece_colour},
    palette::{Rgb, WHITE},
};
use glam::vec2;
use grid_core::Pos;
use tetris::Tetris;

use super::{art::Art, glow};
use crate::{
    art::Icon,
    board::{BoardPainter, effects::noise},
    canvas::{Faded, Pose, Rect},
};

pub fn paint(painter: &mut BoardPainter<'_>, effect: &Timed<BlocksFlourish>, game: &Tetris) {
    let (progress, layout) = (effect.progress(), painter.layout);
    match effect.what {
        BlocksFlourish::Dropped { piece, from, to } if painter.allows_motion() => {
            streak(painter, piece_colour(painter.settings, piece), from, to, progress);
        }
        BlocksFlourish::Locked(piece) => {
            let flash = WHITE.faded(0.8 * (1.0 - progress));
            for pos in piece.into_iter().filter(|&pos| pos.y >= 0 && game.block(pos).is_some()) {
                painter.canvas.sprite(Art::Block, layout.pose(pos), flash);
            }
        }
        BlocksFlourish::RowCleared { y, blocks, deed } => {
            // The stack is already in the row's place, so even a long show has a short flash.
            let pace = if deed == Deed::Rows { 1.4 } else { 3.0 };
            row_flash(painter, y, deed.colour(), (pace * progress).min(1.0));
            for (x, block) in (0..).zip(blocks.iter()).filter(|_| deed == Deed::Rows) {
                glint(painter, Pos::new(x, y), block_colour(painter.settings, block), progress);
            }
        }
        _ => {}
    }
}

/// One for each column, down to the piece's highest cell there.
fn streak(
    painter: &mut BoardPainter<'_>,
    colour: Rgb,
    from: [Pos; 4],
    to: [Pos; 4],
    progress: f32,
) {
    let (layout, is_highest) = (painter.layout, |end: Pos| !to.contains(&end.offset(0, -1)));
    let (top, bottom) = (colour.faded(0.0), colour.faded(0.45 * (1.0 - progress)));
    for (start, end) in from.into_iter().zip(to).filter(|&(_, end)| is_highest(end)) {
        let (start, end) = (layout.rect(start), layout.rect(end));
        let mut streak = Rect { h: end.y - start.y, ..start }.intersection(layout.cells());
        streak.cut_top(streak.h * progress);
        painter.canvas.gradient(streak, top, bottom);
    }
}

/// It narrows to a line, and is gone.
fn row_flash(painter: &mut BoardPainter<'_>, y: i16, colour: Rgb, progress: f32) {
    let (layout, cells) = (painter.layout, painter.layout.cells());
    let row = Rect { x: cells.x, w: cells.w, ..layout.rect(Pos::new(0, y)) };
    if progress < 1.0 {
        let light = row.padded(-2.0 * layout.cell, -0.6 * layout.cell);
        glow::spot(painter.canvas, light, colour.faded(0.7 * (1.0 - progress)));
        let flash = row.padded(0.0, 0.48 * row.h * ease_out(progress));
        painter.canvas.fill(flash, WHITE.mix(colour, progress).faded(0.85 - 0.3 * progress));
    }
}

/// All that is left of a block after a plain clear.
fn glint(painter: &mut BoardPainter<'_>, pos: Pos, colour: Rgb, progress: f32) {
    if painter.allows_motion() {
        let (layout, chance) = (painter.layout, noise(vec2(pos.x.into(), pos.y.into()), 0));
        let rise = layout.cell * (0.4 + 1.2 * chance) * ease_out(progress);
        let pose = Pose::new(layout.centre(pos) - vec2(0.0, rise), 0.7 * layout.cell);
        let pose = pose.zoomed(1.0 - progress * progress);
        painter.canvas.sprite(Icon::Sparkle, pose, colour.mix(WHITE, 0.6));
    }
}
