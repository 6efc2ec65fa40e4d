//! Listing every legal pair. `vector/` does the same more quickly, where it can.

use core::{
    mem::{replace, take},
    ops::ControlFlow,
};

use grid_core::Sink;

use super::walled_in::walled_in;
use crate::{
    Board, Kind, Pair,
    lines::places,
    occupancy::{Axis, Spot},
    stones::Stones,
};

// Capacities are powers of two, so that `% N` is a mask and spares a bounds check.
const FEW_TILES: usize = 256;
const ANY_TILES: usize = Board::MAX_SIZE.area().next_power_of_two();
/// Tiles are numbered from 1.
const NO_TILE: u16 = 0;

/// A tile, and the number of an earlier one of its kind.
#[derive(Clone, Copy, Default)]
struct Link {
    spot: Spot,
    earlier: u16,
}

/// The tiles that have an earlier one still to be tested against; fewer than `N`.
struct Waiting<const N: usize> {
    links: [Link; N],
    len: usize,
}

impl<const N: usize> Waiting<N> {
    /// Writes the link in any case, and then counts it or not, which takes no branch.
    #[inline]
    fn push_unless_done(&mut self, link: Link) {
        self.links[self.len % N] = link;
        self.len += usize::from(link.earlier != NO_TILE);
    }
}

impl Board {
    /// Lists every legal pair, once, with its earlier tile first. Unlike
    /// [`moves`](Self::moves), this neither sorts them, builds their paths nor allocates.
    pub fn pairs(&self, out: &mut impl Sink<Pair>) {
        let _ = self.visit_pairs(|pair| {
            out.push(pair);
            ControlFlow::<()>::Continue(())
        });
    }

    /// One legal pair, unless the board is dead or empty.
    pub fn any_pair(&self) -> Option<Pair> {
        // This search can stop at its first pair; the one with vectors finds them all.
        self.visit_pairs_portably(ControlFlow::Break).break_value()
    }

    /// Shows the legal pairs to `visit`, until it has seen enough.
    pub(crate) fn visit_pairs<B>(
        &self,
        visit: impl FnMut(Pair) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        #[cfg(all(feature = "simd", target_arch = "x86_64"))]
        {
            let mut list = super::vector::PairList::EMPTY;
            if super::vector::list_pairs(self, &mut list).is_some() {
                return list.visit_passed(visit);
            }
        }
        self.visit_pairs_portably(visit)
    }

    fn visit_pairs_portably<B>(&self, visit: impl FnMut(Pair) -> ControlFlow<B>) -> ControlFlow<B> {
        match self.stone_bits() {
            None => self.visit_pairs_among(|_| 0, visit),
            Some(stones) => self.visit_pairs_among_stones(stones, visit),
        }
    }

    #[cold]
    #[inline(never)] // Or it would crowd the registers of the search with no stones.
    fn visit_pairs_among_stones<B>(
        &self,
        stones: &Stones,
        visit: impl FnMut(Pair) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        self.visit_pairs_among(|y| stones.line(Axis::Rows, y), visit)
    }

    /// The stones of each row come from a closure, so that boards with none get code with none.
    #[inline]
    fn visit_pairs_among<B>(
        &self,
        stones: impl Fn(u8) -> u64 + Copy,
        mut visit: impl FnMut(Pair) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        self.visit_walled_in_pairs(stones, &mut visit)?;
        // The search clears its memory first, so usual boards get a small one.
        if self.tiles_left() < FEW_TILES as u32 {
            self.search_pairs::<FEW_TILES, B>(stones, visit)
        } else {
            self.search_pairs::<ANY_TILES, B>(stones, visit)
        }
    }

    /// Visits the pairs of tiles that are not walled in.
    ///
    /// Each is chained to the one of its kind before it. The first round tests each against that
    /// one, the second against the one before that, and so on. No branch depends on a single
    /// test, since the processor could not predict it.
    #[inline(never)] // Or usual boards would pay for the stack frame of huge ones.
    fn search_pairs<const N: usize, B>(
        &self,
        stones: impl Fn(u8) -> u64,
        mut visit: impl FnMut(Pair) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let mut chain = [Link::default(); N];
        let mut waiting = Waiting { links: [Link::default(); N], len: 0 };
        let mut latest = [NO_TILE; Kind::TABLE];
        let mut number = NO_TILE;
        let rows = self.occupancy.lines(Axis::Rows);
        for (y, row) in (1..).zip(self.cells.rows()) {
            for x in places(rows.line(y) & !walled_in(rows, y) & !stones(y)) {
                number += 1;
                let kind = row[usize::from(x) - 1].map_or(0, Kind::slot);
                let link =
                    Link { spot: Spot { x, y }, earlier: replace(&mut latest[kind], number) };
                chain[usize::from(number) % N] = link;
                waiting.push_unless_done(link);
            }
        }

        let earlier = |link: Link| chain[usize::from(link.earlier) % N];
        while waiting.len > 0 {
            for links in waiting.links[..waiting.len].chunks(u64::BITS as usize) {
                let joins =
                    |&link: &Link| u64::from(self.occupancy.joins(earlier(link).spot, link.spot));
                let joined = links.iter().rfold(0, |bits, link| bits << 1 | joins(link));
                for link in places(joined).map(|index| links[usize::from(index)]) {
                    visit((earlier(link).spot.pos(), link.spot.pos()))?;
                }
            }
            for index in 0..take(&mut waiting.len) {
                let link = waiting.links[index % N];
                waiting.push_unless_done(Link { spot: link.spot, ..earlier(link) });
            }
        }
        ControlFlow::Continue(())
    }
}
