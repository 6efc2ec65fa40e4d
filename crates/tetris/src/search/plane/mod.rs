//! A bit for each cell of the well, and what can be done to all of them at once.
//!
//! `words` keeps the bits in plain integers, and `vector` in a vector register.

#[cfg(all(feature = "simd", target_arch = "x86_64"))]
pub(super) mod vector;
pub(super) mod words;

use core::ops::{BitAnd, BitOr, Not};

use crate::{
    Placement,
    piece::Offset,
    stack::{self, Column, MAX_WIDTH},
};

/// A set of cells, kept by columns. As in a [`Column`], the floor is the highest bit of each.
pub(super) trait Plane:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + Not<Output = Self>
{
    /// The proof that the processor has the instructions for this kind of plane.
    type Cpu: Copy;

    const COLUMNS: usize;
    const ROWS: i8;
    /// Whether it is kept in a vector. The web page has none, so their code may be larger.
    const IS_VECTOR: bool;

    /// Whether the plane is too low for a piece to start in, and takes all above it to be empty.
    const IS_OPEN_ABOVE: bool = Self::ROWS <= 16;
    /// No cell of the plane lies at or above this row. Unless the plane is open above, a spare row
    /// stops a fall in one lane from carrying into the next.
    const CEILING: i8 = match Self::ROWS {
        ..=16 => Self::ROWS,
        17..=stack::CEILING => Self::ROWS - 1,
        _ => stack::CEILING,
    };
    /// Whether a move is so few instructions that each piece is worth code of its own. A debug
    /// build does without, as it would take minutes longer to compile.
    const IS_UNROLLED: bool = !cfg!(debug_assertions) && (Self::IS_VECTOR || Self::IS_OPEN_ABOVE);

    /// Does some work in a function of its own, which keeps the processor's instructions.
    /// The closure must be `#[inline(always)]`.
    fn out_of_line<R>(cpu: Self::Cpu, work: impl FnOnce() -> R) -> R;

    /// Rows and columns for which there is no room are left out.
    fn from_columns(cpu: Self::Cpu, columns: &[Column; MAX_WIDTH]) -> Self;

    /// The cells of the first `columns` columns that are in `rows`.
    fn grid(cpu: Self::Cpu, columns: u8, rows: Column) -> Self;

    /// The cells of a piece, which lies within the plane.
    fn of_piece(cpu: Self::Cpu, piece: Placement) -> Self;

    /// Writes the first [`COLUMNS`](Self::COLUMNS) columns. Returns a bit for each that has a cell.
    fn write_columns(self, columns: &mut [Column; MAX_WIDTH]) -> u16;

    fn is_empty(self) -> bool;

    /// How many cells these planes have in all.
    fn count(planes: &[Self; 4]) -> u32;

    /// Whether some row is in the set in every column.
    fn has_full_row(self) -> bool;

    /// Every cell moved to the right and upwards, by at most three columns. Those that leave the
    /// plane are lost.
    fn moved(self, by: Offset) -> Self;

    /// These cells, which are all `open`, and all that lie below them through `open` cells.
    ///
    /// Adding a bit to a run of ones carries through to the end of the run, and clears it. In a
    /// plane that is open above, the open cells of the top row must be in the set already.
    fn fallen(self, open: Self) -> Self;

    /// The cells from which a move ends in this set.
    #[inline(always)]
    fn moved_back(self, (dx, dy): Offset) -> Self {
        self.moved((-dx, -dy))
    }

    /// The cells of every column that are in `rows`.
    #[inline(always)]
    fn of_rows(cpu: Self::Cpu, rows: Column) -> Self {
        Self::grid(cpu, MAX_WIDTH as u8, rows)
    }

    #[inline(always)]
    fn empty(cpu: Self::Cpu) -> Self {
        Self::of_rows(cpu, 0)
    }

    /// One cell, which lies within the plane.
    #[inline(always)]
    fn of_cell(cpu: Self::Cpu, (column, row): Offset) -> Self {
        let up_to_it = Self::grid(cpu, column as u8 + 1, stack::row_bit(row));
        up_to_it & !Self::grid(cpu, column as u8, Column::MAX)
    }
}
