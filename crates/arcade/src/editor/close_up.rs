//! A part of a large board, shown by itself so that a finger can hit its cells.

use grid_core::{Pos, Size};

/// A side of so many cells is shown in halves.
const SHORTEST_TO_HALVE: u16 = 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CloseUp {
    /// Its top left cell.
    pub corner: Pos,
    pub size: Size,
}

impl CloseUp {
    /// The halves or the quarters of a board, which overlap a little. A small board has none.
    pub(super) fn all(board: Size) -> Vec<Self> {
        let parts = |side: u16| match side {
            ..SHORTEST_TO_HALVE => vec![(0, side)],
            _ => vec![(0, side / 2 + 1), (side.div_ceil(2) as i16 - 1, side / 2 + 1)],
        };
        let mut all = Vec::new();
        // A stack is built from the floor.
        for (y, height) in parts(board.height).into_iter().rev() {
            for (x, width) in parts(board.width) {
                all.push(Self { corner: Pos::new(x, y), size: Size::new(width, height) });
            }
        }
        all.retain(|part| part.size != board);
        all
    }

    pub fn contains(self, cell: Pos) -> bool {
        self.size.contains(cell.offset(-self.corner.x, -self.corner.y))
    }
}

#[test]
fn the_close_ups_of_a_board_cover_it_and_no_more() {
    for (width, height, count) in [(13, 13, 0), (10, 20, 2), (15, 14, 4), (256, 1, 2)] {
        let (board, all) = (Size::new(width, height), CloseUp::all(Size::new(width, height)));
        assert_eq!(all.len(), count);
        for cell in Size::new(width + 1, height + 1).positions().filter(|_| count > 0) {
            assert_eq!(all.iter().any(|part| part.contains(cell)), board.contains(cell));
        }
    }
}
