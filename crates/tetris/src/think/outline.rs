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
    /// The three binary digits of each row's number of empty cells.
    gaps: [Column; 3],
    /// The rows with an empty cell that has a filled one somewhere above it.
    pub rows_with_holes: Column,
    /// The rows with an empty cell right below another.
    pub rows_open_above: Column,
}

impl Outline {
    #[inline]
    pub fn of(stack: &Stack) -> Self {
        let mut outline = Self {
            width: stack.width() as i8,
            lowest: WALL,
            highest: 0,
            columns: [Column::MAX; _],
            heights: [WALL; _],
            gaps: [0; _],
            rows_with_holes: 0,
            rows_open_above: 0,
        };
        let mut overflow = 0;
        for (x, &column) in (MARGIN as usize..).zip(stack.columns()) {
            let height = height_of(column);
            (outline.columns[x], outline.heights[x]) = (column, height);
            outline.lowest = outline.lowest.min(height);
            outline.highest = outline.highest.max(height);
            outline.rows_with_holes |= !column & column.wrapping_neg();
            outline.rows_open_above |= !column & !column << 1;
            let mut carry = !column;
            for digit in &mut outline.gaps {
                (*digit, carry) = (*digit ^ carry, *digit & carry);
            }
            overflow |= carry;
        }
        outline.gaps = outline.gaps.map(|digit| digit | overflow);
        outline
    }

    /// `x` may lie two columns outside the well, as in [`column`](Self::column).
    #[inline]
    pub fn height(&self, x: i8) -> i8 {
        self.heights[(x + MARGIN) as usize]
    }

    #[inline]
    pub fn column(&self, x: i8) -> Column {
        self.columns[(x + MARGIN) as usize]
    }

    /// The floor and the walls are filled.
    #[inline]
    pub fn is_filled(&self, x: i8, row: i8) -> bool {
        row < 0 || self.column(x) & row_bit(row) != 0
    }

    /// The empty cells of a column that lie right below a filled one.
    #[inline]
    pub fn roofed(&self, x: i8) -> Column {
        !self.column(x) & self.column(x) << 1
    }

    /// How many cells of a row are empty.
    #[inline]
    pub fn gaps(&self, row: i8) -> usize {
        let [ones, twos, fours] = self.gaps.map(|digit| usize::from(digit & row_bit(row) != 0));
        ones + 2 * twos + 4 * fours
    }

    /// The height that threatens: a tower at the side is half as bad as one where pieces appear.
    #[inline]
    pub fn threat(&self) -> i8 {
        let middle = (-2..2).map(|dx| self.height(self.width / 2 + dx)).fold(0, i8::max);
        (middle + self.highest + 1) / 2
    }
}
