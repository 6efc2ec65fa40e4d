//! Tiles falling into gaps. Every step takes a tile to a lower row, so all come to rest.

use grid_core::{Pos, Sink};

use super::Field;
use crate::{
    Board, Event,
    scan::{Bits, PerSpot, Spot},
};

/// One fall of all the tiles.
pub(super) struct Fall<'a, const N: usize> {
    field: &'a mut Field<N>,
    vacant: Bits<N>,
    fixed: Bits<N>,
    /// The cells of new tiles. These are given kinds only once they rest.
    fresh: Bits<N>,
    trace: Option<&'a mut Trace<N>>,
}

/// What only events need to know of a fall.
pub(super) struct Trace<const N: usize> {
    /// Where the tile in each cell began, if it has moved.
    origins: PerSpot<N, Option<Pos>>,
    /// How many new tiles have come in by each column.
    entered: [i16; Board::MAX_SIZE.width as usize],
}

impl<const N: usize> Trace<N> {
    pub fn new() -> Self {
        Self { origins: PerSpot::filled(None), entered: Default::default() }
    }

    fn note_move(&mut self, from: Spot<N>, to: Spot<N>) {
        self.origins[to] = self.origins[from].take().or(Some(from.pos()));
    }

    fn note_entry(&mut self, field: &Field<N>, to: Spot<N>) {
        let x = to.pos().x;
        let is_hole = |&y: &i16| !field.cells.contains(Spot::at(Pos::new(x, y)));
        let top = (0..).take_while(is_hole).count() as i16;
        self.entered[x as usize] += 1;
        self.origins[to] = Some(Pos::new(x, top - self.entered[x as usize]));
    }

    /// Tells of the old tiles that fell, and then of the `fresh` ones.
    pub fn report(&self, field: &Field<N>, fresh: Bits<N>, events: &mut impl Sink<Event>) {
        let journey = |spot| Some((self.origins[spot]?, spot.pos(), field.tile(spot)?));
        for (from, to, tile) in (field.loose() - fresh).spots_upwards().filter_map(journey) {
            events.push(Event::Fell { from, to, tile });
        }
        for (from, to, tile) in fresh.spots_upwards().filter_map(journey) {
            events.push(Event::Entered { from, to, tile });
        }
    }
}

/// Whether new tiles come in at the top.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Refill {
    Open,
    Held,
}

impl<'a, const N: usize> Fall<'a, N> {
    /// Brings every tile to rest, and returns the cells that new tiles are to be put in.
    pub fn run(
        field: &'a mut Field<N>,
        refill: Refill,
        trace: Option<&'a mut Trace<N>>,
    ) -> Bits<N> {
        let (vacant, fixed) = (field.vacant(), field.fixed());
        let mut fall = Self { field, vacant, fixed, fresh: Bits::EMPTY, trace };
        loop {
            fall.drop_straight(refill);
            if !fall.slide_one() {
                return fall.fresh;
            }
        }
    }

    /// Fills each gap, lowest first, from the nearest tile above it.
    fn drop_straight(&mut self, refill: Refill) {
        let mut stuck = Bits::EMPTY;
        while let Some(gap) = (self.vacant - stuck).last() {
            match self.first_thing_above(gap) {
                Some(spot) if !self.fixed.contains(spot) => self.move_tile(spot, gap),
                None if refill == Refill::Open => self.enter(gap),
                _ => stuck.insert(gap),
            }
        }
    }

    #[inline]
    fn first_thing_above(&self, gap: Spot<N>) -> Option<Spot<N>> {
        let things = self.field.cells - self.vacant;
        core::iter::successors(gap.above(), |spot| spot.above()).find(|&spot| things.contains(spot))
    }

    /// Slides a tile diagonally into the lowest gap that lies under a fixed obstacle and has a
    /// loose tile at an upper corner. Returns whether there was one.
    fn slide_one(&mut self) -> bool {
        let loose = self.field.cells - self.vacant - self.fixed;
        let (from_left, from_right) = (loose.look(-1, -1), loose.look(1, -1));
        let mut gaps = (self.vacant & (from_left | from_right)).spots_upwards();
        let Some(gap) = gaps.find(|&gap| self.first_thing_above(gap).is_some()) else {
            return false;
        };
        // With a choice, rows take turns, so that neither side is drained.
        let prefers_left = gap.pos().y % 2 == 0 || !from_right.contains(gap);
        let dx = if prefers_left && from_left.contains(gap) { -1 } else { 1 };
        self.move_tile(Spot::at(gap.pos().offset(dx, -1)), gap);
        true
    }

    #[inline]
    fn move_tile(&mut self, from: Spot<N>, to: Spot<N>) {
        let both = Bits::only(from) | Bits::only(to);
        self.vacant ^= both;
        if self.fresh.contains(from) {
            self.fresh ^= both;
        } else {
            self.field.exchange(from, to);
        }
        if let Some(trace) = &mut self.trace {
            trace.note_move(from, to);
        }
    }

    #[inline]
    fn enter(&mut self, gap: Spot<N>) {
        self.vacant.toggle(gap);
        self.fresh.insert(gap);
        if let Some(trace) = &mut self.trace {
            trace.note_entry(self.field, gap);
        }
    }
}
