//! What is drawn over the tiles: a hint, the answer to a refused pair, and the cursor.

use std::f32::consts::TAU;

use arcade::{
    games::onet::{OnetPresenter, Refusal},
    palette::WHITE,
};
use glam::vec2;
use grid_core::Pos;
use onet_path::Onet;

use super::{
    art::Art,
    paths::{BLOCKED, HINT, Route},
    timing::{phase, pop},
};
use crate::{
    art::Icon,
    board::{BoardPainter, Detail},
    canvas::Pose,
};

pub fn paint(painter: &mut BoardPainter<'_>, game: &Onet, presenter: &OnetPresenter) {
    let layout = painter.layout;
    if let Some(path) = game.hint() {
        Route::new(&layout, path.corners()).dotted(painter, HINT, painter.seconds * 2.0);
        for end in
            <[Pos; 2]>::from(path.ends()).into_iter().filter(|_| painter.detail == Detail::Full)
        {
            let badge = corner_of(layout.pose(end));
            painter.canvas.disc(badge.centre, badge.side / 2.0, HINT);
            painter.canvas.sprite(Icon::Bulb, badge.part(vec2(0.0, 0.0), 0.75), WHITE);
        }
    }

    // A sign is there from the first frame, and springs to its full size.
    let refused = presenter.refused.as_ref();
    let springing = refused.filter(|_| painter.allows_motion());
    let zoom = springing.map_or(1.0, |it| 0.6 + 0.4 * pop(phase(it.progress(), 0.0, 0.2)));
    if let Some(obstruction) = presenter.obstruction() {
        Route::new(&layout, &obstruction.corners).dotted(painter, BLOCKED, 0.0);
        for &cell in &obstruction.blockers {
            let sign = Pose::new(layout.centre(cell), layout.cell * 0.48);
            painter.canvas.sprite(Art::NoEntry, sign.zoomed(zoom), WHITE);
        }
    }
    let (sign, cells) = match refused.map(|refused| &refused.what) {
        Some(&Refusal::Unlike((a, b))) => (Art::Unequal, &[a, b][..]),
        Some(&Refusal::Stone(cell)) => (Art::NoEntry, &[cell][..]),
        _ => (Art::NoEntry, &[][..]),
    };
    for &cell in cells {
        painter.canvas.sprite(sign, corner_of(layout.pose(cell)).zoomed(zoom), WHITE);
    }

    if let Some(cell) = presenter.picker.cursor().filter(|_| presenter.finale.is_none()) {
        let pose = Pose::new(layout.centre(cell), layout.cell * 1.2);
        let breath = 0.97 + 0.03 * (painter.seconds * TAU).cos();
        painter.canvas.sprite(Art::Cursor, pose.zoomed(breath), WHITE);
    }
}

fn corner_of(tile: Pose) -> Pose {
    tile.part(vec2(0.34, -0.34), 0.4)
}
