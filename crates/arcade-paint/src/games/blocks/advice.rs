//! Where the piece belongs, in gold rings, and where a replay's player put it, in red crosses.

use arcade::{
    games::blocks::BlocksPresenter,
    palette::{GOLD, Rgb, WHITE},
};
use glam::Vec2;
use grid_core::{Direction, Named, Pos};
use tetris::Tetris;

use super::well::ALARM;
use crate::{
    art::{Icon, unit_vector},
    board::BoardPainter,
    canvas::Faded,
};

/// It is drawn over a ghost that lies there.
pub fn paint(painter: &mut BoardPainter<'_>, game: &Tetris, presenter: &BlocksPresenter) {
    let layout = painter.layout;
    let in_sight = |cells: Option<[Pos; 4]>| {
        let cells = cells.into_iter().flatten();
        Vec::from_iter(cells.filter(|pos| f32::from(pos.y) >= -layout.shape.headroom))
    };
    let (target, misplaced) = (in_sight(presenter.target(game)), in_sight(presenter.misplaced()));
    let red = ALARM.mix(WHITE, 0.25);
    silhouette(painter, &misplaced, red);
    silhouette(painter, &target, GOLD);
    for &pos in &target {
        painter.canvas.sprite(Icon::Ring, layout.pose(pos).part(Vec2::ZERO, 0.6), GOLD);
    }
    for pos in misplaced {
        // In a cell of both, the cross fits inside the ring.
        let share = if target.contains(&pos) { 0.3 } else { 0.42 };
        painter.canvas.sprite(Icon::Cross, layout.pose(pos).part(Vec2::ZERO, share), red);
    }
}

/// A tint with a line round it, so that the cells read as one piece.
fn silhouette(painter: &mut BoardPainter<'_>, cells: &[Pos], colour: Rgb) {
    let layout = painter.layout;
    for &pos in cells {
        painter.canvas.fill(layout.rect(pos), colour.faded(0.22));
        for &side in Direction::ALL.iter().filter(|&&side| !cells.contains(&pos.step(side))) {
            let out = unit_vector(side) * layout.cell / 2.0;
            let middle = layout.rect(pos).centre() + out;
            painter.canvas.line(
                middle - out.perp(),
                middle + out.perp(),
                0.08 * layout.cell,
                colour,
            );
        }
    }
}
