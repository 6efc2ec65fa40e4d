//! A board as bits or bytes, and its hashes.

use core::hash::{Hash, Hasher};

use super::{Block, Board};
use crate::{
    quick_hash::QuickHash,
    stack::{CEILING, row_bit},
};

impl Board {
    /// The filled cells of a row, with the left column in bit 0. It is 0 off the board.
    pub fn row_mask(&self, row: i8) -> u16 {
        if !(0..CEILING).contains(&row) {
            return 0;
        }
        let columns = self.stack.columns().iter().rev();
        columns.fold(0, |mask, column| mask << 1 | u16::from(column & row_bit(row) != 0))
    }

    /// The [`row_mask`](Self::row_mask) of each row, from the floor up to the highest filled cell.
    ///
    /// ```
    /// # use tetris::Board;
    /// let board: Board = "X...
    ///                     XX.X".parse()?;
    /// assert!(board.row_masks().eq([0b1011, 0b0001]));
    /// assert_eq!((board.column_mask(0), board.column_mask(3)), (0b11, 0b01));
    /// # Ok::<(), tetris::BoardError>(())
    /// ```
    pub fn row_masks(&self) -> impl DoubleEndedIterator<Item = u16> + ExactSizeIterator {
        (0..self.stack.height()).map(|row| self.row_mask(row))
    }

    /// Writes a byte for each cell, 1 if it is filled, in reading order. The last row is the floor,
    /// and there are as many rows as fit.
    ///
    /// ```
    /// # use tetris::Board;
    /// let board: Board = "X...
    ///                     XX.X".parse()?;
    /// let mut cells = [9; 12];
    /// board.write_cells(&mut cells);
    /// assert_eq!(cells, [0, 0, 0, 0, 1, 0, 0, 0, 1, 1, 0, 1]);
    /// # Ok::<(), tetris::BoardError>(())
    /// ```
    pub fn write_cells(&self, cells: &mut [u8]) {
        let width = usize::from(self.width());
        let rows = usize::from(self.height()).min(cells.len() / width);
        let (above, mut rest) = cells.split_at_mut(cells.len() - rows * width);
        above.fill(0);
        for row in self.rows[..rows].iter().rev() {
            let filled = row.map(|block| u8::from(block.is_some()));
            // A copy of a fixed length is far quicker. The next row overwrites what is too much.
            match rest.first_chunk_mut() {
                Some(room) => *room = filled,
                None => rest[..width].copy_from_slice(&filled[..width]),
            }
            rest = &mut rest[width..];
        }
    }

    /// The filled cells of a column, with the floor in bit 0. It is 0 off the board.
    pub fn column_mask(&self, column: i8) -> u64 {
        let cells = usize::try_from(column).ok().and_then(|x| self.stack.columns().get(x));
        cells.map_or(0, |cells| cells.reverse_bits())
    }

    /// A quick hash of which cells are filled, whatever their colours. It may change between
    /// releases.
    pub fn shape_hash(&self) -> u64 {
        self.stack.columns().iter().fold(QuickHash::START, |hash, &column| hash.word(column)).0
    }
}

/// One word for the hasher, in place of each of 960 cells. Colours count, since the solutions of a
/// puzzle differ in nothing else.
impl Hash for Board {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let nibble = |block: &Option<Block>| match *block {
            None => 0,
            Some(Block::Garbage) => 1,
            Some(Block::Piece(piece)) => 2 + piece as u64,
        };
        let word =
            |row: &[Option<Block>]| row.iter().fold(0, |word, cell| word << 4 | nibble(cell));
        state.write_u64(self.used_rows().map(word).fold(QuickHash::START, QuickHash::word).0);
    }
}
