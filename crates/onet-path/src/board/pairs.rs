//! Listing every legal pair.

use core::ops::ControlFlow;

use grid_core::Sink;

use crate::{Board, Kind, Pair, occupancy::Spot};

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
        self.visit_pairs(ControlFlow::Break).break_value()
    }

    /// Shows the legal pairs to `visit`, until it has seen enough.
    pub(crate) fn visit_pairs<B>(
        &self,
        mut visit: impl FnMut(Pair) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let mut latest = [0_u16; Kind::TABLE];
        let mut seen = [(Spot::default(), 0); Self::MAX_SIZE.area() + 1];
        for (index, (pos, kind)) in (1..).zip(self.tiles()) {
            let mut earlier = core::mem::replace(&mut latest[kind.index()], index);
            seen[usize::from(index)] = (Spot::of(pos), earlier);
            while earlier != 0 {
                let other;
                (other, earlier) = seen[usize::from(earlier)];
                if self.occupancy.joins(other, Spot::of(pos)) {
                    visit((other.pos(), pos))?;
                }
            }
        }
        ControlFlow::Continue(())
    }
}
