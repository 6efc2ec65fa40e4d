//! Changing one cell, whatever the rules say.

use alloc::boxed::Box;

use grid_core::Pos;

use super::Cell;
use crate::{Board, Kind, occupancy::Spot, stones::Stones};

impl Board {
    /// Puts a tile on a cell, or empties it, in place of any tile or stone. Nothing slides until
    /// [`apply_shift`](Self::apply_shift). A cell that is off the board is passed over.
    ///
    /// ```
    /// # use onet_path::{Board, Kind, Pos};
    /// let mut board: Board = "A#.".parse()?;
    /// board.set(Pos::new(1, 0), None);
    /// board.set(Pos::new(2, 0), Kind::new(1));
    /// assert_eq!(board, "A.A".parse()?);
    /// # Ok::<(), onet_path::BoardError>(())
    /// ```
    pub fn set(&mut self, pos: Pos, tile: Option<Kind>) {
        self.fill(pos, tile.map_or(Cell::Empty, Cell::Tile));
        self.occupancy.refresh();
    }

    /// Puts a [stone](Self::with_stones) on a cell in place of any tile, or takes one away if it
    /// is there. A cell that is off the board is passed over.
    pub fn set_stone(&mut self, pos: Pos, stone: bool) {
        if stone != self.is_stone(pos) {
            self.fill(pos, if stone { Cell::Stone } else { Cell::Empty });
            self.occupancy.refresh();
        }
    }

    /// The caller refreshes the occupancy.
    pub(super) fn fill(&mut self, pos: Pos, cell: Cell) {
        let was_stone = self.is_stone(pos);
        let Some(tile) = self.cells.get_mut(pos) else { return };
        let was_tile = tile.take().is_some();
        self.tiles_left -= u32::from(was_tile);
        if let Cell::Tile(kind) = cell {
            *tile = Some(kind);
            self.tiles_left += 1;
        }
        if (was_tile || was_stone) != (cell != Cell::Empty) {
            self.occupancy.toggle(Spot::of(pos));
        }
        if was_stone != (cell == Cell::Stone) {
            self.stones.get_or_insert_with(|| Box::new(Stones::NONE)).toggle(Spot::of(pos));
            self.stones.take_if(|stones| **stones == Stones::NONE);
        }
    }
}
