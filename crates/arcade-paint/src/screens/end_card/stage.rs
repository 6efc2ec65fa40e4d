//! Where the card and the board stand, and how they get there.

use std::time::Duration;

use arcade::{
    PlayView,
    game_kit::ease_out,
    menu::{Page, Verdict},
    palette::WHITE,
};
use glam::vec2;

use super::layout::EndCard;
use crate::{
    art::Icon,
    board::{Board, BoardLayout, Detail},
    canvas::{Canvas, Pose, Rect},
    screens::{
        card::frame,
        confetti,
        ornaments::{self, spring},
        painter::{EDGE, GAP, ScreenPainter},
        play,
        surfaces::Enamel,
    },
};

const ENTRY: Duration = Duration::from_millis(420);
const POINTING: Duration = Duration::from_millis(1000);
const CELEBRATION: Duration = Duration::from_millis(2800);
const WIDTH: f32 = 400.0;
const WIDTH_OF_TWO_PANES: f32 = 620.0;
/// A card beside the board takes this share of the width, within the bounds below.
const SIDE: f32 = 0.38;
const NARROWEST_SIDE: f32 = 304.0;
const WIDEST_SIDE: f32 = 370.0;
/// A card under the board takes no more than this share of the height.
const SHEET: f32 = 0.56;

/// Paints the board too.
pub fn paint(
    painter: &mut ScreenPainter<'_>,
    view: &PlayView<'_>,
    board: &dyn Board,
    page: &Page,
    verdict: &Verdict,
) {
    let entry = painter.motion.progress(ENTRY);
    let party = if verdict.is_celebrated { painter.motion.progress(CELEBRATION) } else { 1.0 };
    let in_play = play::plan(painter, view, board).board;
    let card = EndCard::new(painter.canvas, page, verdict);
    let area = if verdict.is_lost {
        let (area, aside) = beside_the_board(painter.canvas, &card, board, in_play);
        make_way(painter, view, board, [in_play, aside], ease_out(entry));
        area
    } else {
        painter.paint_board(view.game, board, in_play, Detail::Full);
        frame::scrim(painter.canvas, 0.4 * entry);
        over_the_board(painter.canvas, &card)
    };

    painter.canvas.begin_layer();
    if verdict.is_celebrated && !verdict.is_lost {
        let crown = vec2(area.centre().x, area.y + 44.0);
        ornaments::rays(painter.canvas, crown, 460.0, ease_out(entry), ease_out(party));
    }
    if party < 1.0 {
        confetti::paint(painter.canvas, painter.app.settings(), party);
    }
    let mark = painter.canvas.mark();
    painter.canvas.set_opacity((entry * 3.0).min(1.0));
    card.paint(painter, area);
    painter.canvas.set_opacity(1.0);
    // Good news springs up, and bad news settles.
    let zoom =
        if verdict.is_celebrated { 0.5 + 0.5 * spring(entry) } else { 0.9 + 0.1 * ease_out(entry) };
    painter.canvas.zoom_since(mark, area.centre(), zoom, 0.0);
    card.stars(painter.canvas, area, play::star_place(in_play), ease_out(entry));
    if entry < 1.0 {
        // A tap that was meant for the board must not choose anything.
        painter.canvas.clear_targets();
    }
}

fn over_the_board(canvas: &mut Canvas, card: &EndCard<'_>) -> Rect {
    let width = if card.has_two_panes() { WIDTH_OF_TWO_PANES } else { WIDTH };
    let room = canvas.screen().inset(GAP).narrowed(width);
    room.lowered(card.height(canvas, room))
}

/// The card at the right of the board or under it, whichever leaves the board larger.
fn beside_the_board(
    canvas: &mut Canvas,
    card: &EndCard<'_>,
    board: &dyn Board,
    in_play: BoardLayout,
) -> (Rect, BoardLayout) {
    let screen = canvas.screen().inset(6.0);
    let fit = |canvas: &Canvas, room: Rect| {
        let most = in_play.whole().size() + 1.0;
        let room = room.narrowed(most.x).lowered(most.y);
        BoardLayout::fit_one_way(canvas, board.shape(Detail::Full), room, in_play.is_turned)
    };

    let mut room = screen;
    let side = room.cut_right((screen.w * SIDE).clamp(NARROWEST_SIDE, WIDEST_SIDE));
    room.cut_right(EDGE);
    let left = fit(canvas, room);
    // The two stand together in the middle.
    let slack = (room.w - left.whole().w) / 2.0;
    let side = side.lowered(card.height(canvas, side)).moved(-slack, 0.0);

    let mut room = screen;
    let sheet = Rect { h: screen.h * SHEET, ..screen.narrowed(WIDTH) };
    let sheet = room.cut_bottom(card.height(canvas, sheet)).narrowed(WIDTH);
    room.cut_bottom(GAP);
    let above = fit(canvas, room);

    let is_wide = screen.w > screen.h;
    let prefers_side =
        if is_wide { left.cell * 1.2 >= above.cell } else { left.cell > above.cell * 1.2 };
    if prefers_side && screen.w > 1.6 * NARROWEST_SIDE { (side, left) } else { (sheet, above) }
}

/// The board glides out of the card's way, and a ring closes on what went wrong.
fn make_way(
    painter: &mut ScreenPainter<'_>,
    view: &PlayView<'_>,
    board: &dyn Board,
    [from, to]: [BoardLayout; 2],
    progress: f32,
) {
    let mark = painter.canvas.mark();
    painter.paint_board(view.game, board, to, Detail::Full);
    painter.canvas.add_region(to.outer(), to.region());
    let pointing = painter.motion.progress(POINTING);
    if let Some(cause) = board.cause_of_loss().filter(|_| pointing < 1.0) {
        let ring = Pose::new(to.centre(cause), (to.cell * 2.0).max(44.0));
        let ring = ring.zoomed(3.0 - 2.0 * ease_out(pointing * 1.6));
        painter.canvas.with_opacity(progress.min(4.0 * (1.0 - pointing)), |canvas| {
            canvas.sprite(Icon::Ring, ring.zoomed(1.1), WHITE);
            canvas.sprite(Icon::Ring, ring, Enamel::ALARM.face);
        });
    }
    if progress < 1.0 {
        painter.canvas.carry_since(mark, to.cells(), from.cells().towards(to.cells(), progress));
    }
}
