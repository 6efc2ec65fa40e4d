//! The parts that every observation of Blocks begins with.

use grid_core::spaces::{Layout, Writer};

use crate::{
    Piece, Placement, Tetris,
    dealer::MOST_PREVIEWS,
    gravity::INSTANT_LEVEL,
    stack::{Column, height_of},
};

/// The rows above the well that are shown. A piece appears in them, and may lock partly in them.
pub(crate) const ROWS_ABOVE: u16 = 4;
const MOST_COMBO: u8 = 20;

/// The rows and columns of a picture of the well.
pub(crate) fn shape(game: &Tetris) -> [usize; 2] {
    [game.size().height + ROWS_ABOVE, game.size().width].map(usize::from)
}

pub(crate) fn layout(game: &Tetris) -> Layout {
    layout_after(Layout::default().flags("board", shape(game)), game)
}

/// Adds the parts that follow the board.
pub(crate) fn layout_after(board: Layout, game: &Tetris) -> Layout {
    let [rows, columns] = shape(game);
    board
        .amounts("heights", [columns], rows as u8)
        .amounts("holes", [columns], rows as u8)
        .flags("piece", [Piece::COUNT])
        .flags("hold", [Piece::COUNT])
        .flags("previews", [MOST_PREVIEWS.into(), Piece::COUNT])
        .amounts("combo", [1], MOST_COMBO)
        .flags("back_to_back", [1])
        .amounts("level", [1], INSTANT_LEVEL as u8)
        .amounts("rows_to_go", [1], u8::MAX)
        .amounts("pieces_left", [1], u8::MAX)
        .amounts("time_left", [1], u8::MAX)
}

pub(crate) fn observe(game: &Tetris, out: &mut Writer<'_>) {
    observe_well(game, out);
    observe_pieces(game, out);
    observe_clock(game, out);
}

/// How many bytes [`observe_well`] writes.
pub(crate) fn well_len(game: &Tetris) -> usize {
    let [rows, columns] = shape(game);
    (rows + 2) * columns
}

/// The board, the heights and the holes, which change only when a piece locks.
pub(crate) fn observe_well(game: &Tetris, out: &mut Writer<'_>) {
    let [rows, columns] = shape(game);
    game.board().write_cells(out.take(rows * columns));
    let (heights, holes) = (out.take(columns), out.take(columns));
    let shown = !(Column::MAX >> rows);
    for ((height, holes), cells) in
        heights.iter_mut().zip(holes).zip(game.board().stack().columns())
    {
        *height = height_of(cells & shown) as u8;
        *holes = *height - (cells & shown).count_ones() as u8;
    }
}

/// The pieces and the counts, which also change with hold, and when the game ends.
pub(crate) fn observe_pieces(game: &Tetris, out: &mut Writer<'_>) {
    for piece in [game.falling().map(Placement::piece), game.hold()] {
        out.one_of(Piece::COUNT, piece.map(|piece| piece as usize));
    }
    let previews = out.take(usize::from(MOST_PREVIEWS) * Piece::COUNT);
    for (flags, &piece) in previews.chunks_exact_mut(Piece::COUNT).zip(game.previews()) {
        flags[piece as usize] = 1;
    }
    out.amount(game.streaks().clears(), MOST_COMBO);
    out.flags([game.is_back_to_back_ready()]);
    out.amount(game.level(), INSTANT_LEVEL as u8);
    out.amount(game.rows_to_go().unwrap_or(u32::MAX), u8::MAX);
    out.amount(game.pieces_left().unwrap_or(u32::MAX), u8::MAX);
}

#[inline]
pub(crate) fn observe_clock(game: &Tetris, out: &mut Writer<'_>) {
    out.time_left(game.time_left(), game.time_limit());
}
