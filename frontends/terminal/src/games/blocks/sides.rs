//! What stands beside the well: the hold, the counters and the name of a feat on its left, and the
//! next pieces on its right.

use arcade::{
    games::blocks::{BlocksPresenter, Deed, Refusal, piece_colour, pieces_to_come},
    palette::{DANGER, GOLD, MUTED, TEXT, WALL, WELL},
    text::Phrase,
};
use grid_core::{Named, Size};
use tetris::{Block, Key, Piece, Tetris};

use super::block::draw_block;
use crate::paint::{Area, Canvas, CellGrid, Ink, Zoom};

/// The room for a piece that waits.
const SLOT: Size = Size::new(4, 2);

/// The columns that each side takes, with its gap.
pub fn width(zoom: Zoom) -> i32 {
    zoom.extent(SLOT).width + 3
}

pub fn draw(
    canvas: &mut Canvas,
    frame: Area,
    zoom: Zoom,
    game: &Tetris,
    presenter: &BlocksPresenter,
) {
    // Beside a shallow well, the sides reach further down than it does.
    let room = Area { height: canvas.area().bottom() - frame.y, width: width(zoom) - 1, ..frame };
    let mut left = room.shifted(-width(zoom), 0);
    let mut right = room.shifted(frame.width + 1, 0);
    draw_hold(canvas, &mut left, zoom, game, presenter);
    draw_next(canvas, &mut right, zoom, game);
    // A replay's player has these keys down.
    for (control, _) in presenter.keys_shown(game).into_iter().filter(|&(_, is_lit)| is_lit) {
        let label = canvas.theme.say(control.label());
        canvas.centred_paragraph(&mut right, label, Ink::of(GOLD).bold());
    }
    // "Back-to-back" is wider than a side, and takes the gaps on both sides.
    let mut words = left.inset(-1, 0);
    draw_counters(canvas, &mut words, game, presenter);
    draw_news(canvas, words, presenter);
    draw_rails(canvas, frame, presenter);
}

/// The next pieces and the hold, both on the right.
pub fn draw_right(
    canvas: &mut Canvas,
    frame: Area,
    zoom: Zoom,
    game: &Tetris,
    presenter: &BlocksPresenter,
) {
    let mut room = Area { x: frame.right() + 1, width: width(zoom) - 1, ..frame };
    let mut hold = room.take_bottom(zoom.extent(SLOT).height + 2);
    draw_next(canvas, &mut room, zoom, game);
    draw_hold(canvas, &mut hold, zoom, game, presenter);
    draw_rails(canvas, frame, presenter);
}

fn draw_hold(
    canvas: &mut Canvas,
    room: &mut Area,
    zoom: Zoom,
    game: &Tetris,
    presenter: &BlocksPresenter,
) {
    if game.config().has_key(Key::Hold) {
        let top = room.row(0);
        draw_slots(canvas, room, zoom, Phrase::Hold, game.hold().as_slice(), game.is_hold_used());
        if presenter.refused(Refusal::Hold).is_some() {
            canvas.pill(top, canvas.theme.say(Phrase::Hold), DANGER);
        } else if presenter.needs_hold(game) {
            canvas.pill(top, canvas.theme.say(Phrase::Hold), GOLD);
        }
    }
}

fn draw_next(canvas: &mut Canvas, room: &mut Area, zoom: Zoom, game: &Tetris) {
    if let next @ [_, ..] = pieces_to_come(game) {
        draw_slots(canvas, room, zoom, Phrase::Next, next, false);
    }
}

/// A box of waiting pieces, cut off the top of `room`.
fn draw_slots(
    canvas: &mut Canvas,
    room: &mut Area,
    zoom: Zoom,
    title: Phrase,
    pieces: &[Piece],
    spent: bool,
) {
    let (theme, pitch) = (canvas.theme, zoom.extent(SLOT).height + 1);
    let slots = (pieces.len() as i32).min((room.height - 1) / pitch).max(1);
    let area = room.take_top(slots * pitch + 1);
    let mut inside = canvas.titled_border(area, WALL, theme.say(title), Ink::of(MUTED));
    canvas.fill(inside, WELL);
    for &piece in pieces.iter().take(slots as usize) {
        let width = piece.cells().iter().map(|pos| pos.x as u16 + 1).max().unwrap_or(SLOT.width);
        let grid = CellGrid::centred(inside.take_top(pitch), Size { width, ..SLOT }, zoom);
        let colour = piece_colour(theme.settings, piece).mix(WELL, if spent { 0.6 } else { 0.0 });
        for pos in piece.cells() {
            draw_block(canvas, grid, pos, Block::Piece(piece), colour);
        }
    }
}

fn draw_counters(canvas: &mut Canvas, area: &mut Area, game: &Tetris, presenter: &BlocksPresenter) {
    let language = canvas.theme.language;
    for counter in presenter.counters(game) {
        canvas.write_centred(area.take_top(1), language.say(counter.label()), Ink::of(MUTED));
        canvas.write_centred(area.take_top(1), &counter.value(language), Ink::of(GOLD).bold());
    }
    area.take_top(1);
}

/// The last feat with its points, and a new level.
fn draw_news(canvas: &mut Canvas, mut area: Area, presenter: &BlocksPresenter) {
    let language = canvas.theme.language;
    if let Some(clear) = presenter.feat.map(|timed| timed.what) {
        let ink = Ink::of(Deed::of(clear).colour()).bold();
        if clear.perfect {
            canvas.centred_paragraph(&mut area, language.say(Phrase::PerfectClear), ink);
        }
        canvas.centred_paragraph(&mut area, &language.option(clear.kind.name()), ink);
        let points = format!("+{}", language.number(clear.points));
        canvas.write_centred(area.take_top(1), &points, Ink::of(TEXT));
        area.take_top(1);
    }
    if presenter.level_up().is_some() {
        canvas.pill(area.take_top(1), language.say(Phrase::BlocksLevelUp), canvas.theme.accent);
    }
}

/// The well's walls warn of a high stack, and answer a move that they block.
fn draw_rails(canvas: &mut Canvas, frame: Area, presenter: &BlocksPresenter) {
    for (x, side) in [(frame.x, Refusal::Left), (frame.right() - 1, Refusal::Right)] {
        let mut rail = Area { x, width: 1, ..frame.inset(0, 1) };
        if presenter.refused(side).or(presenter.refused(Refusal::Other)).is_some() {
            canvas.pattern(rail, '│', Ink::of(TEXT).bold().marked());
        } else if presenter.alarm() > 0.5 {
            canvas.pattern(rail.take_top(rail.height / 4), '!', Ink::of(DANGER).bold());
            canvas.pattern(rail, '│', Ink::of(DANGER));
        }
    }
}
