//! Every place where a piece can come to rest.
//!
//! Read `plane` first: a set of cells as bits. `well` turns a stack into planes, `flood` moves a
//! piece through them, and `spins` sorts what a T finds. `find` joins those into one search, which
//! `placements` lists and `perft` counts. `packing` and `unrolling` only make it quick.

mod find;
mod flood;
mod packing;
mod perft;
mod placements;
mod plane;
mod route;
mod spins;
mod unrolling;
mod well;

use alloc::vec::Vec;

use crate::{Board, Key, Piece, Placement, kicks::Turning, stack::Stack};
use packing::Task;
pub use perft::perft;
use placements::Listing;
pub use placements::Placements;

/// Finds all the placements of a piece, tucks and spins included, and the keys that reach them.
///
/// A piece may move left, right or down by one cell, or turn with SRS kicks, any number of times.
/// There is no gravity. [`Tetris::search`](crate::Tetris::search) gives a game's own settings.
///
/// ```
/// # use tetris::{Board, Key, Piece, Placement, Rotation, Search, Spin};
/// let board: Board = "XX....
///                     X...XX
///                     XX.XXX".parse()?;
/// let search = Search::new().with_spins(true);
/// let double = Placement::new(Piece::T, Rotation::Half, 1, 0).with_spin(Spin::Full);
/// assert!(search.placements(&board, Piece::T).contains(double));
///
/// let keys = search.route(&board, double).unwrap();
/// assert!(keys.ends_with(&[Key::SoftDrop, Key::Clockwise, Key::HardDrop]));
/// # Ok::<(), tetris::BoardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Search {
    start_row: i8,
    /// In `classic` every piece touches the top, so the flat I starts a row above the others.
    lifts_i: bool,
    turning: Turning,
    spins: bool,
}

impl Search {
    /// The settings of [`perft`]: pieces start in row 19, with no half turn and no spins.
    pub const fn new() -> Self {
        Self { start_row: 19, lifts_i: false, turning: Turning::Srs, spins: false }
    }

    pub(crate) fn classic(start_row: u8) -> Self {
        Self { lifts_i: true, turning: Turning::Classic, ..Self::new().with_start_row(start_row) }
    }

    /// Starts pieces with their lowest cells in this row, from 0 at the floor, and 40 at most.
    #[must_use]
    pub fn with_start_row(self, row: u8) -> Self {
        Self { start_row: Board::MAX_SIZE.height.min(row.into()) as i8, lifts_i: false, ..self }
    }

    /// Turns with SRS kicks, and with or without the half turn.
    #[must_use]
    pub const fn with_half_turn(self, half_turn: bool) -> Self {
        Self { turning: if half_turn { Turning::SrsWithHalf } else { Turning::Srs }, ..self }
    }

    /// Whether a place of the T is listed once for each [`Spin`](crate::Spin) that reaches it.
    #[must_use]
    pub const fn with_spins(self, spins: bool) -> Self {
        Self { spins, ..self }
    }

    /// The placements of a new piece; none if its start is blocked.
    pub fn placements(self, board: &Board, piece: Piece) -> Placements {
        self.placements_from(board.stack(), self.start(board.stack().width(), piece))
    }

    /// The fewest taps that lock a new piece at a placement, if it can get there.
    ///
    /// Each [`Key::SoftDrop`] is one row, and the last key is [`Key::HardDrop`]. In `classic`,
    /// which has no such key, the piece is brought to rest instead.
    pub fn route(self, board: &Board, placement: Placement) -> Option<Vec<Key>> {
        let start = self.start(board.stack().width(), placement.piece);
        self.route_from(board.stack(), start, placement)
    }

    #[inline]
    const fn start(self, width: u8, piece: Piece) -> Placement {
        let is_lifted = self.lifts_i && matches!(piece, Piece::I);
        Placement::centred(piece, width, self.start_row + is_lifted as i8)
    }

    pub(crate) fn placements_from(self, stack: &Stack, start: Placement) -> Placements {
        Listing { search: self, start }.run_on(stack, start)
    }
}

impl Default for Search {
    fn default() -> Self {
        Self::new()
    }
}
