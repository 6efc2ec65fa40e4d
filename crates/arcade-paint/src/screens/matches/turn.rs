//! Whose turn it is on a shared board, and how many swaps are left.

use arcade::{
    game_kit::ease_out,
    play::{MatchView, TurnView},
    text::Phrase,
};
use glam::vec2;

use super::tokens;
use crate::{
    art::Icon,
    canvas::{Faded, Pose, Rect, TextStyle},
    screens::{
        ornaments::spring,
        painter::{GAP, ScreenPainter},
        surfaces::{self, SHADOW},
    },
};

/// A narrower plaque has the words alone.
const NARROWEST_WITH_TOKENS: f32 = 250.0;
/// The words give the number of any more.
const MOST_TOKENS: u32 = 3;

/// A plaque in the mover's colour, which springs up as the turn passes.
pub fn plaque(
    painter: &mut ScreenPainter<'_>,
    contest: &MatchView<'_>,
    turn: &TurnView,
    area: Rect,
) {
    let seat = &contest.seats[turn.seat];
    let (enamel, mark) = (tokens::enamel(painter, seat), painter.canvas.mark());
    let mut inside = surfaces::plaque(painter.canvas, area, enamel).padded(GAP, 3.0);
    if area.w >= NARROWEST_WITH_TOKENS {
        let side = inside.h.min(36.0);
        tokens::emblem(painter, seat, turn.seat, inside.cut_left(side));
        for _ in 0..turn.swaps_left.min(MOST_TOKENS) {
            let centre = inside.cut_right(0.9 * side).centre();
            painter.canvas.disc(centre, 0.41 * side, enamel.ink);
            painter.canvas.sprite(Icon::Swap, Pose::new(centre, 0.52 * side), enamel.face);
        }
        inside = inside.padded(GAP, 0.0);
    }
    let style = |size: f32| TextStyle::bold(size).colour(enamel.ink);
    let swaps = painter.language.count(Phrase::BannerSwapsLeft, turn.swaps_left);
    painter.canvas.text(&swaps, inside.cut_bottom(0.42 * inside.h), style(13.0));
    // The name alone says more than a sentence that has lost its end.
    let style = style((0.8 * inside.h).min(20.0));
    let is_whole =
        (1.0..=1.2 * inside.w).contains(&painter.canvas.text_width(&contest.headline, style));
    tokens::name(
        painter.canvas,
        if is_whole { &contest.headline } else { &seat.name },
        inside,
        style,
    );
    if !painter.app.settings().reduced_motion {
        painter.canvas.zoom_since(mark, area.centre(), 0.6 + 0.4 * spring(turn.change), 0.0);
    }
}

/// A rim of the mover's colour round the board, which flares as the turn passes.
pub fn rim(painter: &mut ScreenPainter<'_>, contest: &MatchView<'_>, turn: &TurnView, board: Rect) {
    let colour = tokens::enamel(painter, &contest.seats[turn.seat]).face;
    let (is_still, canvas) = (painter.app.settings().reduced_motion, &mut *painter.canvas);
    canvas.outline(board.inset(-4.0), 16.0, 7.0, SHADOW.faded(0.5));
    canvas.outline(board.inset(-3.0), 15.0, 5.0, colour);
    if turn.change < 1.0 && !is_still {
        let wave =
            Rect::around(board.centre(), board.size() + vec2(56.0, 56.0) * ease_out(turn.change));
        canvas.outline(wave, 24.0, 8.0, colour.faded(1.0 - turn.change));
    }
}
