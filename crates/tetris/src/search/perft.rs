use grid_core::Named;

use super::{
    Search,
    well::{Packed, Well},
};
use crate::{Board, Piece, Placement, Queue, Rotation, stack::Stack};

/// Counts the ways to place a whole queue on a board, with the settings of [`Search::new`].
///
/// Full rows clear after each piece, and sequences that give equal boards are not merged. With
/// `spins`, a place of the T counts once for each [`Spin`](crate::Spin) that reaches it.
/// To count as a game would, start from [`Board::without_full_rows`].
///
/// ```
/// # use tetris::{Board, perft};
/// assert_eq!(perft(&Board::default(), &"IOL".parse()?, false), 5_266);
/// # Ok::<(), tetris::QueueError>(())
/// ```
pub fn perft(board: &Board, queue: &Queue, spins: bool) -> u64 {
    count(Search::new().with_spins(spins), board.stack(), queue.pieces())
}

fn count(search: Search, stack: &Stack, queue: &[Piece]) -> u64 {
    let [piece, rest @ ..] = queue else { return 1 };
    let start = search.start(stack.width(), *piece);
    match Packed::new(stack, start) {
        Packed::Small(well) => count_packed(search, &well, start, rest),
        Packed::Medium(well) => count_packed(search, &well, start, rest),
        Packed::Full(well) => count_packed(search, &well, start, rest),
    }
}

/// The placements of the last piece are counted in bulk.
#[inline(always)]
fn count_packed<const WORDS: usize, const ROWS: u32>(
    search: Search,
    well: &Well<WORDS, ROWS>,
    start: Placement,
    rest: &[Piece],
) -> u64 {
    if rest.is_empty() {
        well.find(search, start).len().into()
    } else {
        count_branches(search, well, start, rest)
    }
}

/// Stays in packed planes until a row clears or the stack outgrows them.
fn count_branches<const WORDS: usize, const ROWS: u32>(
    search: Search,
    well: &Well<WORDS, ROWS>,
    start: Placement,
    rest: &[Piece],
) -> u64 {
    let next = search.start(well.width(), rest[0]);
    let mut nodes = 0;
    for (_, places) in well.find(search, start).by_spin() {
        for (&rotation, plane) in Rotation::ALL.iter().zip(places) {
            plane.for_each(|pivot| {
                let placement = Placement::with_pivot_at(start.piece, rotation, pivot);
                nodes += if let Some(after) = well.with(placement, next) {
                    count_packed(search, &after, next, &rest[1..])
                } else {
                    let mut after = well.unpack();
                    after.place(placement);
                    count(search, &after, rest)
                };
            });
        }
    }
    nodes
}
