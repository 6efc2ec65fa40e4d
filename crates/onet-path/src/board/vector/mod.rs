//! Listing the pairs of a usual board with vector instructions: one up to 16×16, with at most four
//! tiles of a kind. The order of the pairs is that of the portable search in `pairs.rs`.
//!
//! - `small_board.rs` restates the board, with a byte for a cell and 16 bits for a line.
//! - `candidates.rs` lists the equal tiles that may be a pair, in a list from `pair_list.rs`.
//! - `paths.rs` tests 32 of those at a time.

mod candidates;
mod pair_list;
mod paths;
mod small_board;

use grid_core::{simd::Simd, vectorized};
pub(super) use pair_list::PairList;

use crate::Board;
use paths::Paths;
use small_board::{SIDE, SmallBoard};

/// Fills an empty list. Gives `None` if the processor lacks the instructions, or the board is
/// not a usual one.
pub(super) fn list_pairs(board: &Board, list: &mut PairList) -> Option<()> {
    if usize::from(board.size().width.max(board.size().height)) > SIDE {
        return None;
    }
    vectorized!(simd => list_pairs_with(simd, board, list), else None)
}

#[inline(always)]
fn list_pairs_with<S: Simd>(simd: S, board: &Board, list: &mut PairList) -> Option<()> {
    let paths = Paths::of(simd, &board.occupancy);
    let mut room = None;
    let small = SmallBoard::of(simd, board, &mut room);
    candidates::list_walled_in(&small, list)?;
    candidates::list_exposed(&small, list)?;
    list.test(
        simd,
        #[inline(always)]
        |firsts, seconds| paths.join(firsts, seconds),
    );
    Some(())
}

#[cfg(test)]
mod tests {
    use grid_core::simd::{Path, on_each_path};

    use super::*;
    use crate::{Config, Game, Mode, Onet};

    /// The portable search would give the same pairs, so no other test would notice.
    #[test]
    fn the_boards_of_the_modes_are_usual_ones() {
        for mode in [Mode::Classic, Mode::Marathon] {
            let game = Onet::new(&Config::new(mode), 1).unwrap();
            on_each_path(|path| {
                let listed = list_pairs(game.board(), &mut { PairList::EMPTY });
                assert_eq!(listed.is_none(), matches!(path, Path::Portable), "{mode:?}");
            });
        }
    }
}
