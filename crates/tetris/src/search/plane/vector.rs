//! Planes in a vector, with a lane for each column.

use core::ops::{BitAnd, BitOr, Not};

use grid_core::{
    Named,
    simd::fearless_simd::{prelude::*, u16x16, u32x16, u64x8},
};

use super::Plane;
use crate::{
    Piece, Placement, Rotation,
    piece::Offset,
    stack::{Column, MAX_WIDTH},
};

/// Sixteen columns of sixteen rows.
pub type Low<S> = Vector<S, u16x16<S>>;
/// Sixteen columns of 32 rows.
pub type High<S> = Vector<S, u32x16<S>>;

#[derive(Clone, Copy, Debug)]
pub struct Vector<S, L> {
    simd: S,
    lanes: L,
}

/// What differs between the two heights of lane. The floor stays the highest bit.
pub trait Lanes<S: Simd>: SimdInt<S> {
    const BITS: u32;

    fn from_16_rows(rows: u16x16<S>) -> Self;
    fn from_32_rows(rows: u32x16<S>) -> Self;
    fn to_32_rows(self) -> u32x16<S>;
    fn lane(column: Column) -> Self::Element;
    fn sum(self) -> u32;
}

impl<S: Simd> Lanes<S> for u16x16<S> {
    const BITS: u32 = 16;

    #[inline(always)]
    fn from_16_rows(rows: Self) -> Self {
        rows
    }

    #[inline(always)]
    fn from_32_rows(rows: u32x16<S>) -> Self {
        let (left, right) = (rows >> 16).split();
        left.narrow(right)
    }

    #[inline(always)]
    fn to_32_rows(self) -> u32x16<S> {
        let (left, right) = self.widen();
        left.combine(right) << 16
    }

    #[inline(always)]
    fn lane(column: Column) -> u16 {
        (column >> 48) as u16
    }

    #[inline(always)]
    fn sum(self) -> u32 {
        self.reduce_sum().into()
    }
}

impl<S: Simd> Lanes<S> for u32x16<S> {
    const BITS: u32 = 32;

    #[inline(always)]
    fn from_16_rows(rows: u16x16<S>) -> Self {
        rows.to_32_rows()
    }

    #[inline(always)]
    fn from_32_rows(rows: Self) -> Self {
        rows
    }

    #[inline(always)]
    fn to_32_rows(self) -> Self {
        self
    }

    #[inline(always)]
    fn lane(column: Column) -> u32 {
        (column >> 32) as u32
    }

    #[inline(always)]
    fn sum(self) -> u32 {
        self.reduce_sum()
    }
}

/// The columns of each piece on the floor, after sixteen empty ones. Where a window of sixteen is
/// opened on them decides the piece's column.
static ON_THE_FLOOR: [[[u16; 2 * MAX_WIDTH]; 4]; Piece::COUNT] = {
    let mut table = [[[0; 2 * MAX_WIDTH]; 4]; Piece::COUNT];
    let mut index = 0;
    while index < Piece::COUNT * 4 * 4 {
        let (piece, quarters, cell) = (index / 16, index / 4 % 4, index % 4);
        let (x, y) = Piece::ALL[piece].shape(Rotation::from_quarters(quarters)).cells[cell];
        table[piece][quarters][MAX_WIDTH + x as usize] |= 1 << (15 - y);
        index += 1;
    }
    table
};

impl<S: Simd, L: Lanes<S>> Vector<S, L> {
    #[inline(always)]
    fn with(self, lanes: L) -> Self {
        Self { lanes, ..self }
    }

    #[inline(always)]
    fn zeros(simd: S) -> L {
        L::splat(simd, L::lane(0))
    }
}

impl<S: Simd, L: Lanes<S>> Plane for Vector<S, L> {
    type Cpu = S;

    const COLUMNS: usize = MAX_WIDTH;
    const ROWS: i8 = L::BITS as i8;
    const IS_VECTOR: bool = true;

    #[inline(never)]
    fn out_of_line<R>(simd: S, work: impl FnOnce() -> R) -> R {
        simd.vectorize(work)
    }

    #[inline(always)]
    fn from_columns(simd: S, columns: &[Column; MAX_WIDTH]) -> Self {
        let left = u64x8::from_slice(simd, &columns[..8]) >> 32;
        let right = u64x8::from_slice(simd, &columns[8..]) >> 32;
        Self { simd, lanes: L::from_32_rows(left.narrow(right)) }
    }

    #[inline(always)]
    fn grid(simd: S, columns: u8, rows: Column) -> Self {
        let is_inside = L::Mask::from_bitmask(simd, (1 << columns) - 1);
        Self { simd, lanes: is_inside.select(L::splat(simd, L::lane(rows)), Self::zeros(simd)) }
    }

    #[inline(always)]
    fn of_piece(simd: S, piece: Placement) -> Self {
        let columns = &ON_THE_FLOOR[piece.piece as usize][piece.rotation as usize];
        let window = &columns[MAX_WIDTH - piece.column as usize % MAX_WIDTH..][..MAX_WIDTH];
        Self { simd, lanes: L::from_16_rows(u16x16::from_slice(simd, window)) >> piece.row as u32 }
    }

    #[inline(always)]
    fn write_columns(self, columns: &mut [Column; MAX_WIDTH]) -> u16 {
        let (left, right) = self.lanes.to_32_rows().widen();
        (left << 32).store_slice(&mut columns[..8]);
        (right << 32).store_slice(&mut columns[8..]);
        !(self.lanes.simd_eq(Self::zeros(self.simd)).to_bitmask() as u16)
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.lanes.simd_eq(Self::zeros(self.simd)).all_true()
    }

    #[inline(always)]
    fn count(planes: &[Self; 4]) -> u32 {
        let [a, b, c, d] = [planes[0].lanes, planes[1].lanes, planes[2].lanes, planes[3].lanes];
        (a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones()).sum()
    }

    #[inline(always)]
    fn has_full_row(self) -> bool {
        // Each lane meets its neighbours 8, 2, 1 and 4 away, and so all the others.
        let mut all = self.lanes;
        all &= all.slide::<8>(all);
        all &= all.slide_within_blocks::<2>(all);
        all &= all.slide_within_blocks::<1>(all);
        all &= all.slide::<4>(all);
        !self.with(all).is_empty()
    }

    #[inline(always)]
    fn moved(self, (dx, dy): Offset) -> Self {
        let (lanes, zeros) = (self.lanes, Self::zeros(self.simd));
        // Sideways first: that is the dearer step, and the kicks of a turn share it.
        let lanes = match dx {
            0 => lanes,
            1 => zeros.slide::<15>(lanes),
            2 => zeros.slide::<14>(lanes),
            3.. => zeros.slide::<13>(lanes),
            -1 => lanes.slide::<1>(zeros),
            -2 => lanes.slide::<2>(zeros),
            ..=-3 => lanes.slide::<3>(zeros),
        };
        let rows = u32::from(dy.unsigned_abs());
        self.with(if dy > 0 { lanes >> rows } else { lanes << rows })
    }

    #[inline(always)]
    fn fallen(self, open: Self) -> Self {
        self | (open & !self.with(open.lanes + self.lanes))
    }
}

impl<S: Simd, L: Lanes<S>> BitAnd for Vector<S, L> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        self.with(self.lanes & other.lanes)
    }
}

impl<S: Simd, L: Lanes<S>> BitOr for Vector<S, L> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.with(self.lanes | other.lanes)
    }
}

impl<S: Simd, L: Lanes<S>> Not for Vector<S, L> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self.with(!self.lanes)
    }
}
