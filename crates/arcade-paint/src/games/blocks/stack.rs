//! The blocks in the well: the stack, the falling piece and its ghost, and the cause of a loss.

use arcade::{
    game_kit::ease_out,
    games::blocks::{BlocksPresenter, fatal_cells, piece_colour},
    palette::WHITE,
};
use glam::Vec2;
use grid_core::Pos;
use tetris::{Block, Tetris};

use super::{advice, art::Art, glow, pieces, well::ALARM};
use crate::{
    art::Icon,
    board::BoardPainter,
    canvas::{Faded, Rect},
};

pub fn paint(painter: &mut BoardPainter<'_>, game: &Tetris, presenter: &BlocksPresenter) {
    let layout = painter.layout;
    let is_in_sight = |pos: &Pos| f32::from(pos.y) >= -layout.shape.headroom;
    falling_piece(painter, game, presenter, is_in_sight);
    advice::paint(painter, game, presenter);
    for (pos, block) in game.blocks().filter(|(pos, _)| is_in_sight(pos)) {
        if presenter.is_dark(game, pos) {
            pieces::unlit(painter.canvas, layout.pose(pos));
        } else {
            pieces::block(painter.canvas, painter.settings, block, layout.pose(pos), 1.0);
        }
    }
    let fatal = Vec::from_iter(fatal_cells(game).into_iter().filter(is_in_sight));
    cause_of_loss(painter, &fatal, presenter.top_out());
}

fn falling_piece(
    painter: &mut BoardPainter<'_>,
    game: &Tetris,
    presenter: &BlocksPresenter,
    is_in_sight: impl Fn(&Pos) -> bool,
) {
    let Some(falling) = game.falling() else { return };
    let (canvas, settings, layout) = (&mut *painter.canvas, painter.settings, painter.layout);
    let colour = piece_colour(settings, falling.piece());
    let shown = |placement| game.cells_of(placement).into_iter().filter(&is_in_sight);
    for pos in presenter.ghost(settings, game).into_iter().flat_map(shown) {
        canvas.sprite(Art::Ghost, layout.pose(pos), colour.mix(WHITE, 0.15));
    }
    // It dims as its time to lock runs out.
    let left = 1.0 - game.lock_progress();
    for pos in shown(falling) {
        glow::spot(canvas, layout.rect(pos).inset(-layout.cell), colour.faded(0.62 * left));
    }
    for pos in shown(falling) {
        let block = Block::Piece(falling.piece());
        pieces::block(canvas, settings, block, layout.pose(pos), 0.65 + 0.35 * left);
    }
}

/// The blocks that ended the game turn red and are crossed, and a ring closes in on them.
fn cause_of_loss(painter: &mut BoardPainter<'_>, cells: &[Pos], progress: f32) {
    let (layout, allows_motion) = (painter.layout, painter.allows_motion());
    let canvas = &mut *painter.canvas;
    for &pos in cells {
        glow::spot(canvas, layout.rect(pos).inset(-layout.cell), ALARM.faded(0.8));
    }
    for &pos in cells {
        pieces::glass(canvas, layout.pose(pos), ALARM, 1.0);
        canvas.sprite(Icon::Cross, layout.pose(pos).part(Vec2::ZERO, 0.55), WHITE);
    }
    let areas = cells.iter().map(|&pos| layout.rect(pos));
    let all = areas.reduce(Rect::union);
    if let Some(all) = all.filter(|_| allows_motion) {
        let ring = all.inset(-layout.cell * (0.2 + 2.0 * (1.0 - ease_out(2.5 * progress))));
        let colour = WHITE.faded(2.0 * (1.0 - progress));
        canvas.outline(ring, 0.4 * layout.cell, 0.1 * layout.cell, colour);
    }
}
