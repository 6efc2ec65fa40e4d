//! What the network is told of a state: a few dozen facts, each one a number below [`COUNT`].
//!
//! No fact depends on the size of the well. A change here needs weights that are tuned afresh.

use super::{
    outline::{MOST_GAPS, Outline, WALL},
    slots::best_slot,
    state::State,
};
use crate::{
    Piece,
    stack::{Column, height_of, row_bit, rows_in},
};

/// A kind of fact, which has `N` measures. Each measure is cut off at its last value.
struct Kind<const N: usize> {
    first: usize,
    values: [usize; N],
}

impl<const N: usize> Kind<N> {
    const fn end(&self) -> usize {
        let (mut count, mut index) = (1, 0);
        while index < N {
            count *= self.values[index];
            index += 1;
        }
        self.first + count
    }

    const fn then<const M: usize>(&self, values: [usize; M]) -> Kind<M> {
        Kind { first: self.end(), values }
    }

    #[inline(always)]
    fn fact(&self, measures: [usize; N]) -> usize {
        let digits = measures.into_iter().zip(self.values);
        self.first + digits.fold(0, |fact, (digit, values)| fact * values + digit.min(values - 1))
    }
}

/// Whether back to back is ready, and the clears in a row.
const STREAKS: Kind<2> = Kind { first: 0, values: [2, 10] };
const HOLD: Kind<1> = STREAKS.then([8]);
const NEXT: Kind<1> = HOLD.then([8]);
/// For the T and the I: whether it shows, and how many pieces are known to come before it.
const WAIT: Kind<3> = NEXT.then([2, 2, 6]);
const GARBAGE: Kind<1> = WAIT.then([10]);
/// The rows to spare.
const ROOM: Kind<1> = GARBAGE.then([21]);
/// For a stack low enough for a perfect clear: whether it has holes, and its cells in pairs.
const LOW_STACK: Kind<2> = ROOM.then([2, 19]);
/// Whether it follows another spin, whether the T is upright, and the cells that its rows lack.
const SLOT: Kind<5> = LOW_STACK.then([2, 2, 3, 3, 3]);
/// A column's place, from the nearer wall, and its height above the lowest.
const COLUMN: Kind<2> = SLOT.then([5, 10]);
/// The three steps between four columns. The outer ones may be walls.
const SURFACE: Kind<3> = COLUMN.then([8, 7, 8]);
/// A roofed cell: what lies to its left and right, how deep the hole is, and how thick the roof.
const ROOF: Kind<4> = SURFACE.then([5, 5, 3, 3]);
/// A roofed cell: how far it is below the lowest column, and below the top of its own.
const COVER: Kind<2> = ROOF.then([4, 9]);
/// A row at or above the lowest column: how far above, whether it has a hole, and its gaps.
const OPEN_ROW: Kind<3> = COVER.then([6, 2, MOST_GAPS]);
/// A row below the lowest column: how far below, whether it lines up with the one above, its gaps.
const BURIED_ROW: Kind<3> = OPEN_ROW.then([6, 2, 3]);
pub(super) const COUNT: usize = BURIED_ROW.end();

const PERFECT_CLEAR_ROWS: i8 = 4;
/// Rows further from the lowest column are not told, which also keeps all sums small.
const FARTHEST_ROW: i8 = 14;

/// The facts of one state. Even the widest well has fewer than 256.
#[derive(Clone, Debug)]
pub(super) struct Facts {
    numbers: [u16; 256],
    count: u8,
}

impl Facts {
    pub const NONE: Self = Self { numbers: [0; _], count: 0 };

    #[inline(always)]
    fn push(&mut self, fact: usize) {
        self.numbers[usize::from(self.count)] = fact as u16;
        self.count += 1;
    }

    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = usize> {
        self.numbers[..self.count.into()].iter().map(|&fact| fact.into())
    }
}

/// Replaces `facts` with those of a state, and returns the rows that it has to spare.
#[inline(always)]
pub(super) fn describe(
    state: &State,
    upcoming: &[Piece],
    visible_rows: i8,
    facts: &mut Facts,
) -> usize {
    facts.count = 0;
    let mut outline = Outline::of(&state.stack);
    let room = at_least_zero(visible_rows - outline.threat()).saturating_sub(state.waiting.into());
    facts.push(ROOM.fact([room]));
    describe_pieces(state, upcoming, facts);
    if outline.highest <= PERFECT_CLEAR_ROWS {
        let cells: usize = state.stack.columns().iter().map(|it| it.count_ones() as usize).sum();
        facts.push(LOW_STACK.fact([usize::from(outline.rows_with_holes != 0), cells / 2]));
    }

    // A slot that is ready is no hole, so the rest is told of the stack that its spin leaves.
    let mut spun = None;
    for earlier_spins in 0..2 {
        let Some(slot) = best_slot(&outline) else { break };
        let [low, middle, high] = slot.missing;
        facts.push(SLOT.fact([earlier_spins, usize::from(!slot.is_flat()), low, middle, high]));
        if slot.rows() < 2 {
            break;
        }
        let stack = spun.get_or_insert(state.stack);
        stack.place(slot.t);
        outline = Outline::of(stack);
    }
    describe_surface(&outline, facts);
    describe_roofs(&outline, facts);
    describe_rows(&outline, facts);
    room
}

#[inline(always)]
fn describe_pieces(state: &State, upcoming: &[Piece], facts: &mut Facts) {
    let number = |piece: Option<Piece>| piece.map_or(0, |piece| 1 + piece as usize);
    let streaks = state.streaks;
    facts.push(STREAKS.fact([streaks.is_back_to_back_ready().into(), streaks.clears() as usize]));
    facts.push(GARBAGE.fact([state.waiting.into()]));
    facts.push(HOLD.fact([number(state.hold)]));
    facts.push(NEXT.fact([number(upcoming.first().copied())]));
    for (index, awaited) in [Piece::T, Piece::I].into_iter().enumerate() {
        let place = upcoming.iter().position(|&piece| piece == awaited);
        facts.push(WAIT.fact([index, place.is_some().into(), place.unwrap_or(upcoming.len())]));
    }
}

#[inline(always)]
fn describe_surface(outline: &Outline, facts: &mut Facts) {
    let step = |from: i8, to: i8| match outline.height(to) {
        WALL => 7,
        height => ((height - outline.height(from)).clamp(-3, 3) + 3) as usize,
    };
    for x in 0..outline.width {
        let from_wall = x.min(outline.width - 1 - x) as usize;
        facts.push(COLUMN.fact([from_wall, (outline.height(x) - outline.lowest) as usize]));
    }
    for x in 0..outline.width - 1 {
        facts.push(SURFACE.fact([step(x, x - 1), step(x, x + 1), step(x + 1, x + 2)]));
    }
}

#[inline(always)]
fn describe_roofs(outline: &Outline, facts: &mut Facts) {
    for x in outline.roofed_columns() {
        for row in rows_in(outline.roofed(x)).take(3) {
            let beside = |x| match row - outline.height(x) {
                drop @ 0.. => 2 + drop as usize,
                _ => usize::from(!outline.is_filled(x, row)),
            };
            let depth = row - height_of(outline.column(x) & !(Column::MAX >> row));
            let cover = (outline.height(x) - row - 2) as usize;
            facts.push(ROOF.fact([beside(x - 1), beside(x + 1), depth as usize, cover]));
            facts.push(COVER.fact([at_least_zero(outline.lowest - row).div_ceil(2), cover]));
        }
    }
}

#[inline(always)]
fn describe_rows(outline: &Outline, facts: &mut Facts) {
    let lowest = outline.lowest;
    let has = |rows: Column, row| usize::from(rows & row_bit(row) != 0);
    let gaps = |row| outline.gaps(row).saturating_sub(1);
    for row in lowest..outline.highest.min(lowest + FARTHEST_ROW) {
        facts.push(OPEN_ROW.fact([
            (row - lowest) as usize,
            has(outline.rows_with_holes, row),
            gaps(row),
        ]));
    }
    for row in (lowest - FARTHEST_ROW).max(0)..lowest {
        let below = (lowest - 1 - row) as usize;
        facts.push(BURIED_ROW.fact([below, has(outline.rows_open_above, row), gaps(row)]));
    }
}

fn at_least_zero(rows: i8) -> usize {
    rows.max(0) as usize
}
