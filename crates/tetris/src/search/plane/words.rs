//! Planes in plain integers, for any processor.

use core::ops::{BitAnd, BitOr, Not};

use grid_core::Named;

use super::Plane;
use crate::{
    Piece, Placement, Rotation,
    piece::Offset,
    stack::{Column, MAX_WIDTH},
};

/// Ten columns of twelve rows.
pub type Small = Words<2, 12>;
/// Sixteen columns of sixteen rows.
pub type Medium = Words<4, 16>;
/// Ten columns of 32 rows.
pub type Tall = Words<5, 32>;
/// Every cell.
pub type Full = Words<MAX_WIDTH, { Column::BITS }>;

/// A plane with several columns of `ROWS` bits packed into each word.
///
/// Columns are dealt to the words in turn, like cards. With two words of five lanes:
///
/// ```text
/// word 0:  8 6 4 2 0
/// word 1:  9 7 5 3 1
/// ```
///
/// So a move sideways only renames the words, and shifts one of them by a lane.
#[derive(Clone, Copy, Debug)]
pub struct Words<const WORDS: usize, const ROWS: u32>([u64; WORDS]);

impl<const WORDS: usize, const ROWS: u32> Words<WORDS, ROWS> {
    const EMPTY: Self = Self([0; WORDS]);
    const LANES: u32 = u64::BITS / ROWS;
    /// All the bits of the first lane.
    const LANE: u64 = u64::MAX >> (u64::BITS - ROWS);
    /// The top row of each lane. Multiplying by it copies the first lane to all.
    const TOPS: u64 = (u64::MAX >> (u64::BITS - Self::LANES * ROWS)) / Self::LANE;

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
                let (column, row) = (x + shape.cells[cell].0 as usize, shape.cells[cell].1 as u32);
                table[piece][quarters][x].0[column % WORDS] |=
                    1 << (Self::lane_start(column) + ROWS - 1 - row);
                cell += 1;
            }
            index += 1;
        }
        table
    };

    #[inline]
    fn from_words(word: impl Fn(usize) -> u64) -> Self {
        let mut plane = Self::EMPTY;
        for index in 0..WORDS {
            plane.0[index] = word(index);
        }
        plane
    }

    #[inline]
    const fn lane_start(x: usize) -> u32 {
        (x / WORDS) as u32 * ROWS
    }

    /// Inlining this for the largest planes would cost much code and gain little.
    #[inline(never)]
    fn moved_by_call(&self, dx: i8, dy: i8) -> Self {
        self.moved_up(dy).moved_right(dx)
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
}

impl<const WORDS: usize, const ROWS: u32> Plane for Words<WORDS, ROWS> {
    type Cpu = ();

    const COLUMNS: usize = WORDS * Self::LANES as usize;
    const ROWS: i8 = ROWS as i8;
    const IS_VECTOR: bool = false;

    #[inline(never)]
    fn out_of_line<R>((): (), work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline]
    fn from_columns((): (), columns: &[Column; MAX_WIDTH]) -> Self {
        let mut plane = Self::EMPTY;
        for (x, column) in columns[..Self::COLUMNS].iter().enumerate() {
            plane.0[x % WORDS] |= column >> (Column::BITS - ROWS) << Self::lane_start(x);
        }
        plane
    }

    #[inline(always)]
    fn grid((): (), columns: u8, rows: Column) -> Self {
        let in_every_lane = (rows >> (Column::BITS - ROWS)) * Self::TOPS;
        Self::from_words(|index| {
            let lanes = (usize::from(columns) + WORDS - 1 - index) / WORDS;
            in_every_lane & !u64::MAX.unbounded_shl(lanes as u32 * ROWS)
        })
    }

    #[inline]
    fn of_piece((): (), piece: Placement) -> Self {
        let by_column = &Self::ON_THE_FLOOR[piece.piece as usize][piece.rotation as usize];
        let on_the_floor = by_column[piece.column as usize];
        Self::from_words(|index| on_the_floor.0[index] >> piece.row)
    }

    #[inline]
    fn write_columns(self, columns: &mut [Column; MAX_WIDTH]) -> u16 {
        let mut used = 0;
        for (x, column) in columns[..Self::COLUMNS].iter_mut().enumerate() {
            *column = self.0[x % WORDS] >> Self::lane_start(x) << (Column::BITS - ROWS);
            used |= u16::from(*column != 0) << x;
        }
        used
    }

    #[inline]
    fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline(always)]
    fn count(planes: &[Self; 4]) -> u32 {
        planes.iter().map(|plane| plane.0.iter().map(|word| word.count_ones()).sum::<u32>()).sum()
    }

    #[inline]
    fn has_full_row(self) -> bool {
        let words = self.0.iter().fold(u64::MAX, |all, word| all & word);
        (0..Self::LANES).fold(Self::LANE, |all, lane| all & (words >> (lane * ROWS))) != 0
    }

    #[inline(always)]
    fn moved(self, (dx, dy): Offset) -> Self {
        if Self::IS_UNROLLED {
            self.moved_up(dy).moved_right(dx)
        } else {
            self.moved_by_call(dx, dy)
        }
    }

    /// A carry out of the floor enters the top of the next lane, where it changes nothing: that cell
    /// is above the ceiling, or else it is filled or in the set already.
    #[inline]
    fn fallen(self, open: Self) -> Self {
        self | (open & !Self::from_words(|index| open.0[index].wrapping_add(self.0[index])))
    }
}

impl<const WORDS: usize, const ROWS: u32> BitAnd for Words<WORDS, ROWS> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self::from_words(|index| self.0[index] & other.0[index])
    }
}

impl<const WORDS: usize, const ROWS: u32> BitOr for Words<WORDS, ROWS> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self::from_words(|index| self.0[index] | other.0[index])
    }
}

impl<const WORDS: usize, const ROWS: u32> Not for Words<WORDS, ROWS> {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self::from_words(|index| !self.0[index])
    }
}
