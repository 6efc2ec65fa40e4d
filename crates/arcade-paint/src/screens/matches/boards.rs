//! One seat's board, which keeps its shows to its own stall, and what is stamped on it.

use arcade::{
    GameId,
    palette::WHITE,
    play::{Hurry, MatchPhase, MatchView, SeatView},
};
use glam::vec2;

use super::{
    garbage,
    stalls::{MAT, Stall},
    tokens,
};
use crate::{
    board::{Board, Detail},
    canvas::{FINGER, Faded, Ink, Pose, Rect, TextStyle},
    match_description::ONWARDS,
    screens::{
        ornaments::Ornament,
        painter::{GAP, ScreenPainter},
        surfaces::{self, Enamel, LIP, SHADOW},
    },
};

const GHOST_OPACITY: f32 = 0.6;

/// `is_hidden` leaves the pieces out.
pub fn paint(
    painter: &mut ScreenPainter<'_>,
    game: GameId,
    (seat, board): (&SeatView<'_>, &dyn Board),
    stall: &Stall,
    is_hidden: bool,
) {
    let Some((mut layout, mat)) = stall.board.zip(stall.mat()) else { return };
    let is_miniature = stall.detail == Detail::Miniature;
    let radius = (0.6 * layout.cell).clamp(5.0, 12.0).round();
    let opacity = if seat.is_ghost { GHOST_OPACITY } else { 1.0 };
    if is_miniature {
        painter.canvas.rounded(mat, radius, Ink::Well.faded(opacity));
    }
    // A large board's glow may reach past its foot, and what it collects flies to its plaque.
    let stage =
        if is_miniature { mat.inset(MAT) } else { stall.whole().padded(-GAP / 2.0, -layout.cell) };
    painter.canvas.clip(stage);
    if !(is_hidden && is_miniature) {
        layout.origin += garbage::jolt(painter, seat, layout);
        painter.canvas.set_opacity(opacity);
        let detail = if is_hidden { Detail::Hidden } else { stall.detail };
        painter.paint_board(game, board, layout, detail);
        painter.canvas.set_opacity(1.0);
        garbage::beside_the_well(painter, seat, layout);
    }
    painter.canvas.unclip();
    if is_miniature {
        let is_alarmed = seat.is_in_danger && !seat.is_out;
        let rim = if is_alarmed { Enamel::ALARM } else { tokens::enamel(painter, seat) };
        painter.canvas.outline(mat, radius, MAT, rim.face);
    }
    if seat.is_ghost {
        ghost(painter, layout.cells());
    }
    if seat.is_out {
        let cells = layout.cells().inset(-layout.shape.margin.y * layout.cell);
        painter.canvas.rounded(cells, radius, SHADOW.faded(0.42));
    }
}

/// It hovers in a corner of its board.
fn ghost(painter: &mut ScreenPainter<'_>, cells: Rect) {
    let side = (0.3 * cells.size().min_element()).min(64.0);
    let bob = 0.08 * side * (2.2 * painter.motion.scenery_seconds()).sin();
    let centre = vec2(cells.max().x - 0.6 * side, cells.y + 0.7 * side + bob);
    painter.canvas.sprite(Ornament::Ghost, Pose::new(centre, side), WHITE.faded(0.85));
}

/// The place of a seat that is out or has finished, across its board.
pub fn stamp(
    painter: &mut ScreenPainter<'_>,
    contest: &MatchView<'_>,
    seat: &SeatView<'_>,
    stall: &Stall,
) {
    let Some((words, board)) = seat.standing(painter.language).zip(stall.board) else { return };
    let has_won = !matches!(contest.phase, MatchPhase::Playing) && seat.place == Some(1);
    let is_good = has_won || (seat.is_finished && !seat.is_out && seat.place.is_none());
    let enamel = if is_good { Enamel::GOLD } else { Enamel::SLATE };
    let (centre, size) =
        (board.cells().centre(), (board.cells().size().min_element() / 6.0).clamp(11.0, 34.0));
    let (canvas, style) =
        (&mut *painter.canvas, TextStyle::bold(size).centred().colour(enamel.ink));
    let size = vec2(canvas.text_width(&words, style) + 1.3 * size, 1.6 * size + LIP);
    let area = Rect::around(centre, size).kept_within(canvas.screen());
    canvas.begin_layer();
    let face = surfaces::plaque(canvas, area, enamel);
    canvas.text(&words, face, style);
}

/// The button that skips to the round's result, at the foot of the cells. The whole board works it.
pub fn hurry(painter: &mut ScreenPainter<'_>, hurry: Hurry, board: Rect, mut cells: Rect) {
    let (words, canvas) = (painter.say(hurry.phrase()), &mut *painter.canvas);
    let is_offered = hurry == Hurry::Offered;
    let enamel = if is_offered { Enamel::accent(&canvas.theme) } else { Enamel::SLATE };
    let style = TextStyle::bold(16.0).centred().colour(enamel.ink);
    let width = canvas.text_width(words, style) + 4.0 * GAP;
    let area = cells.cut_bottom(FINGER + LIP).narrowed(width);
    canvas.begin_layer();
    let face = surfaces::plaque(canvas, area, enamel);
    canvas.text(words, face.padded(GAP, 2.0), style);
    if is_offered {
        canvas.add_button(board, ONWARDS);
    }
}
