//! A game's place and its boards, shown small.

use arcade::{GameId, games::Scene};

use super::plate;
use crate::{
    board::{BoardLayout, Detail},
    canvas::{Ink, Rect},
    games,
    screens::painter::ScreenPainter,
};

/// The width of the frame round a view. It is wide enough to hide the view's square corners.
pub const FRAME: f32 = 6.0;
pub const RADIUS: f32 = 18.0;
const MAT: f32 = 3.0;

/// Paints with the inks of a game.
pub fn in_theme_of(
    painter: &mut ScreenPainter<'_>,
    game: GameId,
    paint: impl FnOnce(&mut ScreenPainter<'_>),
) {
    let outer = std::mem::replace(&mut painter.canvas.theme, games::painter_of(game).theme());
    paint(painter);
    painter.canvas.theme = outer;
}

/// A view of a game's place in a rounded frame, which fills `area`.
pub fn view(painter: &mut ScreenPainter<'_>, game: GameId, variant: usize, area: Rect, frame: Ink) {
    painter.backdrop(game, variant, area.inset(FRAME - 1.0));
    painter.canvas.outline(area, RADIUS, FRAME, frame);
}

/// A board on a mat of its own shape, as large as fits in `area`.
pub fn board(painter: &mut ScreenPainter<'_>, game: GameId, scene: Option<Scene<'_>>, area: Rect) {
    let Some(board) = scene.and_then(|scene| games::painter_of(game).board(scene)) else { return };
    let layout = BoardLayout::fit(painter.canvas, board.shape(Detail::Miniature), area.inset(MAT));
    let mat = layout.whole().inset(-MAT).intersection(area);
    in_theme_of(painter, game, |painter| {
        plate::raised(painter.canvas, mat, (layout.cell * 0.4).clamp(4.0, 12.0).round(), Ink::Well);
    });
    painter.canvas.clip(mat);
    painter.paint_board(game, &*board, layout, Detail::Miniature);
    painter.canvas.unclip();
}
