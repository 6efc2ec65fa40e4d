//! The measures of a stack that its features are made from.

use crate::stack::{Column, MAX_WIDTH, Stack, height_of, row_bit};

/// The height of a wall: above any column.
pub(super) const WALL: i8 = 64;
/// How many columns of wall lie on each side.
const MARGIN: i8 = 2;
const PADDED: usize = MAX_WIDTH + 2 * MARGIN as usize;
/// Rows with more empty cells than this count as having so many.
pub(super) const MOST_GAPS: usize = 7;

pub(super) struct Outline {
    pub width: i8,
    pub lowest: i8,
    pub highest: i8,
    columns: [Column; PADDED],
    heights: [i8; PADDED],
    roofed_columns: u16,
    /// The three binary digits of each row's number of empty cells.
    gaps: [Column; 3],
    /// The rows with an empty cell that has a filled one somewhere above it.
    pub rows_with_holes: Column,
    /// The rows with an empty cell right below another.
    pub rows_open_above: Column,
}

impl Outline {
    #[inline(always)]
    pub fn of(stack: &Stack) -> Self {
        let (mut columns, mut heights) = ([Column::MAX; PADDED], [WALL; PADDED]);
        let (mut lowest, mut filled, mut rows_with_holes, mut rows_open_above) = (WALL, 0, 0, 0);
        let (mut gaps, mut overflow, mut roofed_columns) = ([0; 3], 0, 0);
        for (x, &column) in stack.columns().iter().enumerate() {
            let (height, holes) = (height_of(column), !column & column.wrapping_neg());
            (columns[x + MARGIN as usize], heights[x + MARGIN as usize]) = (column, height);
            lowest = lowest.min(height);
            filled |= column;
            rows_with_holes |= holes;
            rows_open_above |= !column & !column << 1;
            roofed_columns |= u16::from(holes != 0) << x;
            let mut carry = !column;
            for digit in &mut gaps {
                (*digit, carry) = (*digit ^ carry, *digit & carry);
            }
            overflow |= carry;
        }
        Self {
            width: stack.width() as i8,
            lowest,
            highest: height_of(filled),
            columns,
            heights,
            roofed_columns,
            gaps: [gaps[0] | overflow, gaps[1] | overflow, gaps[2] | overflow],
            rows_with_holes,
            rows_open_above,
        }
    }

    /// The columns that have a hole.
    #[inline(always)]
    pub fn roofed_columns(&self) -> impl Iterator<Item = i8> {
        let mut left = self.roofed_columns;
        core::iter::from_fn(move || {
            let x = (left != 0).then_some(left.trailing_zeros() as i8)?;
            left &= left - 1;
            Some(x)
        })
    }

    /// `x` may lie two columns outside the well, as in [`column`](Self::column).
    #[inline(always)]
    pub fn height(&self, x: i8) -> i8 {
        self.heights[(x + MARGIN) as usize]
    }

    #[inline(always)]
    pub fn column(&self, x: i8) -> Column {
        self.columns[(x + MARGIN) as usize]
    }

    /// The floor and the walls are filled.
    #[inline(always)]
    pub fn is_filled(&self, x: i8, row: i8) -> bool {
        row < 0 || self.column(x) & row_bit(row) != 0
    }

    /// The empty cells of a column that lie right below a filled one.
    #[inline(always)]
    pub fn roofed(&self, x: i8) -> Column {
        !self.column(x) & self.column(x) << 1
    }

    /// How many cells of a row are empty.
    #[inline(always)]
    pub fn gaps(&self, row: i8) -> usize {
        let digit = |index: usize| usize::from(self.gaps[index] & row_bit(row) != 0);
        digit(0) + 2 * digit(1) + 4 * digit(2)
    }

    /// The height that threatens: a tower at the side is half as bad as one where pieces appear.
    #[inline(always)]
    pub fn threat(&self) -> i8 {
        let middle = (-2..2).map(|dx| self.height(self.width / 2 + dx)).fold(0, i8::max);
        (middle + self.highest + 1) / 2
    }
}
