//! The settled cells, with their colours.

mod block;
mod builder;
mod error;
mod masks;

use core::{fmt, str::FromStr};

use grid_core::{Checksum, Pos, Size, board_text};

use crate::{
    Placement, fumen,
    piece::Offset,
    stack::{self, CEILING, Column, MAX_WIDTH, Stack},
};
pub use block::{Block, FullRow};
use block::{EMPTY_ROW, Row};
pub use builder::BoardBuilder;
pub use error::{BoardError, Misfit, OffBoard};

/// The settled cells of a well. Rows count upwards from 0 at the floor.
///
/// As text, the last line is the floor. `.`, `_` and `0` are empty, a piece's letter is a cell of
/// that piece, and anything else is garbage. A fumen, bare or in a URL, is read too.
/// For what people paste, use [`from_pasted`](Self::from_pasted).
///
/// ```
/// # use tetris::{Board, Piece, Placement, Rotation};
/// let mut board: Board = "J...
///                         JJ..".parse()?;
/// let cleared = board.place(Placement::new(Piece::O, Rotation::Spawn, 2, 0))?;
/// assert_eq!((cleared, board.to_string().as_str()), (1, "J.OO"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Board {
    stack: Stack,
    rows: [Row; CEILING as usize],
}

impl Board {
    /// The narrowest and lowest well.
    pub const MIN_SIZE: Size = Size::new(4, 4);
    /// The widest and highest well, not counting its hidden rows.
    pub const MAX_SIZE: Size = Size::new(MAX_WIDTH as u16, 40);
    pub(crate) const USUAL_SIZE: Size = Size::new(10, 20);

    /// An empty board of this many columns.
    ///
    /// # Errors
    /// If `width` is not from 4 to 16.
    pub fn new(width: u16) -> Result<Self, BoardError> {
        if (Self::MIN_SIZE.width..=Self::MAX_SIZE.width).contains(&width) {
            Ok(Self::empty(width as u8))
        } else {
            Err(BoardError::Width { line: None, found: width })
        }
    }

    const fn empty(width: u8) -> Self {
        Self { stack: Stack::empty(width), rows: [EMPTY_ROW; CEILING as usize] }
    }

    /// The number of columns.
    pub fn width(&self) -> u16 {
        self.stack.width().into()
    }

    /// The number of rows up to and including the highest filled cell.
    pub fn height(&self) -> u16 {
        self.stack.height() as u16
    }

    /// What fills a cell; `None` if it is empty or off the board.
    pub fn block(&self, column: i8, row: i8) -> Option<Block> {
        *self.rows.get(usize::try_from(row).ok()?)?.get(usize::try_from(column).ok()?)?
    }

    /// Fills or empties a cell. A row that is then full stays.
    ///
    /// # Errors
    /// If the cell is off the board, or above the highest well.
    pub fn set(&mut self, column: i8, row: i8, block: Option<Block>) -> Result<(), OffBoard> {
        let (columns, rows) = (0..self.width() as i8, 0..Self::MAX_SIZE.height as i8);
        if !columns.contains(&column) || !rows.contains(&row) {
            return Err(OffBoard { column, row });
        }
        match block {
            Some(block) => self.fill((column, row), block),
            None => {
                self.stack.vacate((column, row));
                self.rows[row as usize][column as usize] = None;
            }
        }
        Ok(())
    }

    /// The board with left and right swapped, and each colour that of the mirrored piece.
    #[must_use]
    pub fn mirrored(&self) -> Self {
        let mut mirrored = Self::empty(self.stack.width());
        for (row, blocks) in (0..).zip(self.used_rows()) {
            for (column, &block) in (0..).zip(blocks.iter().rev()) {
                match block {
                    Some(Block::Piece(piece)) => {
                        mirrored.fill((column, row), Block::Piece(piece.mirrored()));
                    }
                    Some(other) => mirrored.fill((column, row), other),
                    None => {}
                }
            }
        }
        mirrored
    }

    /// Adds a piece, clears the rows that are then full, and returns how many those were.
    ///
    /// # Errors
    /// If the piece overlaps a filled cell or is not within the well.
    pub fn place(&mut self, placement: Placement) -> Result<u32, Misfit> {
        if !self.stack.fits(placement) {
            return Err(Misfit);
        }
        self.add(placement);
        Ok(self.clear_full_rows().count_ones())
    }

    /// The board as a game starts from it: with no full row, and the rows above those dropped.
    #[must_use]
    pub fn without_full_rows(mut self) -> Self {
        self.clear_full_rows();
        self
    }

    #[inline]
    pub(crate) fn stack(&self) -> &Stack {
        &self.stack
    }

    pub(crate) fn row(&self, row: i8) -> Row {
        self.rows[row as usize]
    }

    pub(crate) fn fill(&mut self, (column, row): Offset, block: Block) {
        self.stack.fill((column, row));
        self.rows[row as usize][column as usize] = Some(block);
    }

    pub(crate) fn add(&mut self, piece: Placement) {
        for cell in piece.cells() {
            self.fill(cell, Block::Piece(piece.piece));
        }
    }

    /// Returns the rows that were full.
    pub(crate) fn clear_full_rows(&mut self) -> Column {
        let full = self.stack.full_rows();
        self.stack.remove(full);
        for row in stack::rows_in(full).map(|row| row as usize) {
            self.rows.copy_within(row + 1.., row);
            self.rows[CEILING as usize - 1] = EMPTY_ROW;
        }
        full
    }

    /// Pushes a row of garbage in from below.
    pub(crate) fn raise(&mut self, hole: i8) {
        self.stack.lift();
        self.rows.rotate_right(1);
        self.rows[0] = EMPTY_ROW;
        for column in (0..self.stack.width() as i8).filter(|&column| column != hole) {
            self.fill((column, 0), Block::Garbage);
        }
    }

    /// The rows that hold anything, from the floor up.
    fn used_rows(&self) -> impl DoubleEndedIterator<Item = &[Option<Block>]> {
        self.rows[..usize::from(self.height())].iter().map(|row| &row[..self.width().into()])
    }

    pub(crate) fn add_to(&self, checksum: &mut Checksum) {
        checksum.number(self.width()).number(self.height());
        for &block in self.used_rows().flatten() {
            checksum.bytes(Block::letter(block).as_bytes());
        }
    }

    pub(crate) fn from_drawing(drawing: &str) -> Result<Self, BoardError> {
        // Any number of empty rows may stand above the stack.
        let grid = board_text::read(drawing, Size::MAX, |symbol| {
            // `[]` or `1.0` may be a block, but a word is a title.
            let is_word = symbol.chars().count() > 2 && symbol.contains(char::is_alphabetic);
            (!is_word).then(|| Block::from_symbol(symbol))
        })?;
        let Size { width, height } = grid.size();
        let line_of = |pos| board_text::line_of(drawing, pos);
        let mut board = Self::new(width)
            .map_err(|_| BoardError::Width { line: line_of(Pos::new(0, 0)), found: width })?;
        for (pos, block) in grid.iter().filter_map(|(pos, &block)| Some((pos, block?))) {
            let rows = height - pos.y as u16;
            if rows > Self::MAX_SIZE.height {
                return Err(BoardError::Height { line: line_of(pos).unwrap_or(1), found: rows });
            }
            board.fill((pos.x as i8, rows as i8 - 1), block);
        }
        Ok(board)
    }
}

/// An empty board, 10 wide.
impl Default for Board {
    fn default() -> Self {
        Self::empty(Self::USUAL_SIZE.width as u8)
    }
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        if fumen::is_in(text) { Ok(Self::from_fumen(text)?) } else { Self::from_drawing(text) }
    }
}

/// The rows from the highest filled one down, each on a line; one row if the board is empty.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let floor = (self.height() == 0).then(|| &EMPTY_ROW[..self.width().into()]);
        for (index, row) in self.used_rows().rev().chain(floor).enumerate() {
            if index > 0 {
                writeln!(f)?;
            }
            row.iter().try_for_each(|&block| f.write_str(Block::letter(block)))?;
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board(\n{self}\n)")
    }
}
