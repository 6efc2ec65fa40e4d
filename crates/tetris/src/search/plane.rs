//! A bit for each cell of the well, and what can be done to all of them at once.

use core::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not};

use grid_core::Named;

use crate::{
    Piece, Placement, Rotation,
    piece::Offset,
    stack::{Column, MAX_WIDTH},
};

/// A set of cells, with several columns of `ROWS` bits packed into each word.
///
/// Columns are dealt to the words in turn, like cards. With two words of five lanes:
///
/// ```text
/// word 0:  8 6 4 2 0
/// word 1:  9 7 5 3 1
/// ```
///
/// So a move sideways only renames the words, and shifts one of them by a lane. As in a
/// [`Column`], the floor is the highest bit of a lane.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Plane<const WORDS: usize, const ROWS: u32>([u64; WORDS]);

impl<const WORDS: usize, const ROWS: u32> Plane<WORDS, ROWS> {
    pub const EMPTY: Self = Self([0; WORDS]);
    pub const COLUMNS: usize = WORDS * Self::LANES as usize;

    const LANES: u32 = u64::BITS / ROWS;
    /// All the bits of the first lane.
    const LANE: u64 = u64::MAX >> (u64::BITS - ROWS);
    /// The top row of each lane. Multiplying by it copies the first lane to all.
    const TOPS: u64 = (u64::MAX >> (u64::BITS - Self::LANES * ROWS)) / Self::LANE;

    /// The highest rows of the plane.
    #[inline]
    pub const fn top_rows(rows: u32) -> Self {
        Self([((1 << rows) - 1) * Self::TOPS; WORDS])
    }

    #[inline]
    fn from_words(word: impl Fn(usize) -> u64) -> Self {
        let mut plane = Self::EMPTY;
        for index in 0..WORDS {
            plane.0[index] = word(index);
        }
        plane
    }

    /// Rows and columns for which there is no room are left out.
    #[inline]
    pub fn from_columns(column: impl Fn(usize) -> Column) -> Self {
        let mut plane = Self::EMPTY;
        for x in 0..Self::COLUMNS {
            plane.0[x % WORDS] |= column(x) >> (Column::BITS - ROWS) << Self::lane_start(x);
        }
        plane
    }

    #[inline]
    pub fn column(&self, x: usize) -> Column {
        self.0[x % WORDS] >> Self::lane_start(x) << (Column::BITS - ROWS)
    }

    #[inline]
    const fn lane_start(x: usize) -> u32 {
        (x / WORDS) as u32 * ROWS
    }

    /// The cells of the first `columns` columns and the lowest `rows` rows.
    #[inline]
    pub fn rectangle(columns: u8, rows: i8) -> Self {
        Self::from_columns(|x| if x < columns.into() { !(Column::MAX >> rows) } else { 0 })
    }

    /// One cell, which lies within the plane.
    #[inline]
    pub fn of_cell(cell: Offset) -> Self {
        Self::EMPTY.with(cell)
    }

    #[inline]
    const fn with(mut self, (column, row): Offset) -> Self {
        let x = column as usize;
        self.0[x % WORDS] |= 1 << (Self::lane_start(x) + ROWS - 1 - row as u32);
        self
    }

    /// The cells of a piece, which lies within the plane.
    #[inline]
    pub fn of_piece(piece: Placement) -> Self {
        let by_column = &Self::ON_THE_FLOOR[piece.piece as usize][piece.rotation as usize];
        let on_the_floor = by_column[piece.column as usize];
        Self::from_words(|index| on_the_floor.0[index] >> piece.row)
    }

    /// The cells of each piece, in each rotation and column.
    const ON_THE_FLOOR: [[[Self; MAX_WIDTH]; 4]; Piece::COUNT] = {
        let mut table = [[[Self::EMPTY; MAX_WIDTH]; 4]; Piece::COUNT];
        let mut index = 0;
        while index < Piece::COUNT * 4 * MAX_WIDTH {
            let (piece, quarters, x) =
                (index / MAX_WIDTH / 4, index / MAX_WIDTH % 4, index % MAX_WIDTH);
            let shape = Piece::ALL[piece].shape(Rotation::from_quarters(quarters));
            let mut cell = 0;
            while cell < 4 && x + shape.width as usize <= Self::COLUMNS {
                let (dx, dy) = shape.cells[cell];
                table[piece][quarters][x] = table[piece][quarters][x].with((x as i8 + dx, dy));
                cell += 1;
            }
            index += 1;
        }
        table
    };

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// Whether some row is in the set in every column.
    #[inline]
    pub fn has_full_row(self) -> bool {
        let words = self.0.iter().fold(u64::MAX, |all, word| all & word);
        (0..Self::LANES).fold(Self::LANE, |all, lane| all & (words >> (lane * ROWS))) != 0
    }

    #[inline]
    pub fn for_each(self, mut visit: impl FnMut(Offset)) {
        for (index, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                let (lane, depth) = (word.trailing_zeros() / ROWS, word.trailing_zeros() % ROWS);
                visit(((lane as usize * WORDS + index) as i8, (ROWS - 1 - depth) as i8));
                word &= word - 1;
            }
        }
    }

    /// Every cell moved to the right and upwards. Those that leave the plane are lost.
    #[inline(always)]
    pub fn moved(self, (dx, dy): Offset) -> Self {
        if WORDS < MAX_WIDTH {
            self.moved_up(dy).moved_right(dx)
        } else {
            self.moved_by_call(dx, dy)
        }
    }

    /// Inlining this for the largest planes would cost much code and gain little.
    #[inline(never)]
    fn moved_by_call(&self, dx: i8, dy: i8) -> Self {
        self.moved_up(dy).moved_right(dx)
    }

    /// The cells from which that move ends in this set.
    #[inline(always)]
    pub fn moved_back(self, (dx, dy): Offset) -> Self {
        self.moved((-dx, -dy))
    }

    #[inline]
    fn moved_up(self, dy: i8) -> Self {
        if dy == 0 {
            return self;
        }
        let rows = u32::from(dy.unsigned_abs());
        let lower_rows = (Self::LANE >> rows << rows) * Self::TOPS;
        if dy > 0 {
            Self::from_words(|index| (self.0[index] & lower_rows) >> rows)
        } else {
            Self::from_words(|index| (self.0[index] << rows) & lower_rows)
        }
    }

    #[inline(always)]
    fn moved_right(self, dx: i8) -> Self {
        // No cell of a piece and no kick is more than three columns from the pivot.
        match dx {
            0 => self,
            1 => self.right(),
            2 => self.right().right(),
            3.. => self.right().right().right(),
            -1 => self.left(),
            -2 => self.left().left(),
            ..=-3 => self.left().left().left(),
        }
    }

    #[inline]
    fn right(self) -> Self {
        let carried = self.0[WORDS - 1].unbounded_shl(ROWS);
        Self::from_words(|index| if index == 0 { carried } else { self.0[index - 1] })
    }

    #[inline]
    fn left(self) -> Self {
        let carried = self.0[0].unbounded_shr(ROWS);
        Self::from_words(|index| self.0.get(index + 1).copied().unwrap_or(carried))
    }

    /// These cells, which are all `open`, and all that lie below them through `open` cells.
    ///
    /// Adding a bit to a run of ones carries through to the end of the run, and clears it. A carry
    /// out of the floor enters the top of the next lane, so where there are several lanes, the
    /// open cells of the top row must be in the set already.
    #[inline]
    pub fn fallen(self, open: Self) -> Self {
        self | (open & !Self::from_words(|index| open.0[index].wrapping_add(self.0[index])))
    }
}

impl<const WORDS: usize, const ROWS: u32> BitAnd for Plane<WORDS, ROWS> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self::from_words(|index| self.0[index] & other.0[index])
    }
}

impl<const WORDS: usize, const ROWS: u32> BitOr for Plane<WORDS, ROWS> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self::from_words(|index| self.0[index] | other.0[index])
    }
}

impl<const WORDS: usize, const ROWS: u32> BitOrAssign for Plane<WORDS, ROWS> {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const WORDS: usize, const ROWS: u32> Not for Plane<WORDS, ROWS> {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self::from_words(|index| !self.0[index])
    }
}

impl<const WORDS: usize, const ROWS: u32> BitAndAssign for Plane<WORDS, ROWS> {
    #[inline]
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}
