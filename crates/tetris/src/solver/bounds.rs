//! Counts of cells that rule a position out. They never rule out one that can be won.

use crate::{
    ClearKind, Goal, Piece, Spin, Tetris,
    stack::{CEILING, Column, Stack},
};

const PIECE_CELLS: u32 = 4;

pub(super) fn may_win(game: &Tetris) -> bool {
    let cells_to_come = PIECE_CELLS * game.known_pieces().count() as u32;
    let may_fill = |rows| gaps_in_fullest(game, rows) <= cells_to_come;
    match game.goal() {
        Some(Goal::Rows(_)) => game.rows_to_go().is_some_and(may_fill),
        Some(Goal::PerfectClear) => may_empty(game.board().stack(), cells_to_come),
        Some(Goal::Clear(kind)) => {
            game.known_pieces().any(|piece| can_make(piece, kind)) && may_fill(kind.rows())
        }
        None => true,
    }
}

fn can_make(piece: Piece, kind: ClearKind) -> bool {
    match kind {
        ClearKind::Four => piece == Piece::I,
        _ => kind.spin() == Spin::None || piece == Piece::T,
    }
}

/// The empty cells of so many rows, the fullest first.
fn gaps_in_fullest(game: &Tetris, rows: u32) -> u32 {
    let mut filled = [0; CEILING as usize];
    for (count, mask) in filled.iter_mut().zip(game.board().row_masks()) {
        *count = mask.count_ones();
    }
    let filled = &mut filled[..game.board().height().into()];
    filled.sort_unstable();
    rows * u32::from(game.board().width()) - filled.iter().rev().take(rows as usize).sum::<u32>()
}

/// Every row that holds anything must be filled, and perhaps some more, by whole pieces.
fn may_empty(stack: &Stack, cells_to_come: u32) -> bool {
    let used = stack.columns().iter().fold(0, |any, column| any | column);
    let gaps: u32 = stack.columns().iter().map(|column| (used & !column).count_ones()).sum();
    (gaps..=cells_to_come).step_by(stack.width().into()).any(|cells| {
        cells.is_multiple_of(PIECE_CELLS) && (cells > gaps || splits_into_pieces(stack, used))
    })
}

/// No piece can cross between two columns that are never both empty in one of these rows.
fn splits_into_pieces(stack: &Stack, rows: Column) -> bool {
    let mut gaps_to_the_left = 0;
    stack.columns().windows(2).all(|pair| {
        gaps_to_the_left += (rows & !pair[0]).count_ones();
        rows & !pair[0] & !pair[1] != 0 || u32::is_multiple_of(gaps_to_the_left, PIECE_CELLS)
    })
}
