use super::{Block, Board, BoardError};
use crate::Placement;

/// Makes a [`Board`] from cells, rows and pieces. A later one covers an earlier one, and full rows
/// stay.
///
/// ```
/// # use tetris::{Block, BoardBuilder, Piece, Placement, Rotation};
/// let board = BoardBuilder::new(6)
///     .with_row(0, 0b001111, Block::Garbage)
///     .with_piece(Placement::new(Piece::T, Rotation::Spawn, 0, 1))
///     .with_block(5, 0, Block::Piece(Piece::I))
///     .build()?;
/// assert_eq!(board.to_string(), ".T....\nTTT...\nXXXX.I");
/// # Ok::<(), tetris::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct BoardBuilder(Result<Board, BoardError>);

impl BoardBuilder {
    /// Starts from an empty board of this many columns.
    pub fn new(width: u16) -> Self {
        Self(Board::new(width))
    }

    /// Fills a cell. Rows count from 0 at the floor.
    pub fn with_block(mut self, column: i8, row: i8, block: Block) -> Self {
        if let Ok(board) = &mut self.0
            && let Err(error) = board.set(column, row, Some(block))
        {
            self.0 = Err(error.into());
        }
        self
    }

    /// Fills the cells of a row that are in a [mask](Board::row_mask).
    pub fn with_row(self, row: i8, mask: u16, block: Block) -> Self {
        let columns = (0..u16::BITS as i8).filter(|column| mask & 1 << column != 0);
        columns.fold(self, |builder, column| builder.with_block(column, row, block))
    }

    /// Fills the cells of a piece, in its colour.
    pub fn with_piece(self, placement: Placement) -> Self {
        let block = Block::Piece(placement.piece);
        let cells = placement.cells().into_iter();
        cells.fold(self, |builder, (column, row)| builder.with_block(column, row, block))
    }

    /// The board.
    ///
    /// # Errors
    /// If the width is not from 4 to 16, or at the first cell that was off the board.
    pub fn build(self) -> Result<Board, BoardError> {
        self.0
    }
}

impl From<Board> for BoardBuilder {
    fn from(board: Board) -> Self {
        Self(Ok(board))
    }
}
