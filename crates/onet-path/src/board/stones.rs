//! Putting stones on a board, and finding them.

use grid_core::Pos;

use super::Cell;
use crate::{
    Board,
    lines::places,
    occupancy::{Axis, Spot},
    stones::Stones,
};

impl Board {
    /// The same board with a stone on each of these cells, in place of any tile. Cells that are off
    /// the board are passed over. In board text, a stone is `#`.
    ///
    /// A stone blocks paths as a tile does, but it pairs with nothing and never moves. Sliding
    /// tiles stop against it.
    ///
    /// ```
    /// # use onet_path::{Board, Pos};
    /// let board = "A.A".parse::<Board>()?.with_stones([Pos::new(1, 0)]);
    /// assert_eq!(board, "A#A".parse()?);
    /// assert!(board.with_margin(false).moves().is_empty());
    /// # Ok::<(), onet_path::BoardError>(())
    /// ```
    #[must_use]
    pub fn with_stones(mut self, cells: impl IntoIterator<Item = Pos>) -> Self {
        cells.into_iter().for_each(|pos| self.fill(pos, Cell::Stone));
        self.occupancy.refresh();
        self
    }

    /// Whether there is any stone.
    #[inline]
    pub fn has_stones(&self) -> bool {
        self.stones.is_some()
    }

    /// Whether a cell holds a stone.
    pub fn is_stone(&self, pos: Pos) -> bool {
        self.stone_bits()
            .is_some_and(|stones| self.size().contains(pos) && stones.has(Spot::of(pos)))
    }

    /// The cell of every stone, in reading order.
    pub fn stones(&self) -> impl Iterator<Item = Pos> {
        self.stone_bits().into_iter().flat_map(|stones| {
            (1..=self.size().height as u8)
                .flat_map(|y| places(stones.line(Axis::Rows, y)).map(move |x| Spot { x, y }.pos()))
        })
    }

    #[inline]
    pub(crate) fn stone_bits(&self) -> Option<&Stones> {
        self.stones.as_deref()
    }
}
