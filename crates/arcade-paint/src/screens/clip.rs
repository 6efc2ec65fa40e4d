//! One frame of an animated picture: the game in its place, with nothing to press.

use arcade::App;

use super::{layers, page_motion::PageMotion, painter::ScreenPainter};
use crate::{board::Counters, canvas::Canvas, games};

pub fn paint_clip(app: &App, canvas: &mut Canvas) {
    let Some(view) = app.clip_view() else { return };
    let Some(board) = games::painter_of(view.game).board(view.scene) else { return };
    canvas.theme = games::painter_of(view.game).theme();
    let variant = board.scenery_variant().unwrap_or(view.chapter);
    let mut painter = ScreenPainter {
        app,
        language: app.language(),
        canvas,
        // Its time never passes: scenery that stands still keeps the file small.
        motion: &mut PageMotion::default(),
        counters: Counters::default(),
        variant,
        board: Some(&*board),
    };
    painter.backdrop(view.game, variant, painter.canvas.screen());
    layers::game_or_match(&mut painter, &view, &*board);
}
