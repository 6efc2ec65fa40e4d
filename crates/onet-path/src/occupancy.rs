//! Which cells hold a tile, which is all that a path depends on.
//!
//! Every path of up to three segments has the same form: leave both tiles along parallel lines,
//! and cross from one line to the other in a *lane*. A straight path or an L is the case where a
//! leg has no length. So two tiles join if a lane is within reach of both, and is clear between
//! them, and bitboards test all lanes at once.

use grid_core::{Pos, Size};

use crate::lines::{Lines, span};

/// A cell in the coordinates of [`Lines`]: one more than its [`Pos`], so that the margin is 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Spot {
    pub(crate) y: u8,
    pub(crate) x: u8,
}

impl Spot {
    /// The position must be on a board or its margin.
    #[inline]
    pub(crate) fn of(pos: Pos) -> Self {
        Self { x: (pos.x + 1) as u8, y: (pos.y + 1) as u8 }
    }

    #[inline]
    pub(crate) fn pos(self) -> Pos {
        Pos::new(i16::from(self.x) - 1, i16::from(self.y) - 1)
    }
}

/// The rows or the columns, so that what holds for both is written once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Axis {
    Rows,
    Columns,
}

impl Axis {
    pub(crate) const BOTH: [Self; 2] = [Self::Rows, Self::Columns];

    #[inline]
    pub(crate) fn crossing(self) -> Self {
        match self {
            Self::Rows => Self::Columns,
            Self::Columns => Self::Rows,
        }
    }

    #[inline]
    pub(crate) fn spot(self, line: u8, place: u8) -> Spot {
        match self {
            Self::Rows => Spot { y: line, x: place },
            Self::Columns => Spot { x: line, y: place },
        }
    }

    /// The line that a spot is on, and its place along it.
    #[inline]
    pub(crate) fn locate(self, spot: Spot) -> (u8, u8) {
        match self {
            Self::Rows => (spot.y, spot.x),
            Self::Columns => (spot.x, spot.y),
        }
    }
}

/// One end of a path, with the lanes that it reaches along each axis.
#[derive(Clone, Copy, Default)]
pub(crate) struct End {
    pub(crate) spot: Spot,
    reach: [u64; 2],
}

/// The tiles of a board without their kinds, both by row and by column.
#[derive(Clone)]
pub(crate) struct Occupancy {
    lines: [Lines; 2],
    /// The places along each axis that a path may use.
    open: [u64; 2],
}

impl Occupancy {
    /// An empty board with a margin. The size must be within the limits of a board.
    pub(crate) fn empty(size: Size) -> Self {
        let lines = [size.height, size.width].map(|count| Lines::empty(count as u8));
        let mut occupancy = Self { lines, open: [0; 2] };
        occupancy.set_margin(true);
        occupancy
    }

    pub(crate) fn set_margin(&mut self, margin: bool) {
        let margin = u8::from(margin);
        self.open = Axis::BOTH.map(|axis| span(1 - margin, self.line_length(axis) + margin));
    }

    pub(crate) fn has_margin(&self) -> bool {
        self.open[0] & 1 == 1
    }

    #[inline]
    pub(crate) fn lines(&self, axis: Axis) -> &Lines {
        &self.lines[axis as usize]
    }

    #[inline]
    pub(crate) fn line_length(&self, axis: Axis) -> u8 {
        self.lines(axis.crossing()).count()
    }

    /// Adds or removes a tile. Paths are stale until a [`refresh`](Self::refresh).
    #[inline]
    pub(crate) fn toggle(&mut self, spot: Spot) {
        self.lines[Axis::Rows as usize].toggle(spot.y, spot.x);
        self.lines[Axis::Columns as usize].toggle(spot.x, spot.y);
    }

    pub(crate) fn refresh(&mut self) {
        self.lines.iter_mut().for_each(Lines::refresh);
    }

    /// The places that a path can walk to from a spot along an axis.
    #[inline]
    pub(crate) fn reach(&self, axis: Axis, spot: Spot) -> u64 {
        let (line, place) = axis.locate(spot);
        self.lines(axis).reach(line, place) & self.open[axis as usize]
    }

    #[inline]
    pub(crate) fn end(&self, spot: Spot) -> End {
        End { spot, reach: [self.reach(Axis::Rows, spot), self.reach(Axis::Columns, spot)] }
    }

    /// The lanes in which a path can cross, having left both ends along `axis`.
    #[inline]
    pub(crate) fn lanes(&self, axis: Axis, a: &End, b: &End) -> u64 {
        let blocked = self.lines(axis).between(axis.locate(a.spot).0, axis.locate(b.spot).0);
        a.reach[axis as usize] & b.reach[axis as usize] & !blocked
    }

    #[inline]
    pub(crate) fn joins_ends(&self, a: &End, b: &End) -> bool {
        self.lanes(Axis::Rows, a, b) | self.lanes(Axis::Columns, a, b) != 0
    }

    /// Whether a path joins two different cells.
    #[inline]
    pub(crate) fn joins(&self, a: Spot, b: Spot) -> bool {
        self.joins_ends(&self.end(a), &self.end(b))
    }
}
