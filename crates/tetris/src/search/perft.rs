use super::{Queue, Search};
use crate::{Board, Piece, stack::Stack};

/// Counts the ways to place a whole queue on a board, with the settings of [`Search::new`].
///
/// Full rows clear after each piece, and sequences that give equal boards are not merged. With
/// `spins`, a place of the T counts once for each [`Spin`](crate::Spin) that reaches it.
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
    let placements = search.placements_from(stack, search.start(stack.width(), *piece));
    if rest.is_empty() {
        return placements.len() as u64;
    }
    placements
        .map(|placement| {
            let mut after = *stack;
            after.place(placement);
            count(search, &after, rest)
        })
        .sum()
}
