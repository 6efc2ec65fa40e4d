//! A good swap, judged at a glance.

use core::cmp::Reverse;

use grid_core::Pos;

use super::Field;
use crate::scan::Spot;

impl<const N: usize> Field<N> {
    /// A combo if there is one, or else the swap that hits the most tiles and obstacles at once.
    /// Of equals, the first.
    pub fn hint(&self) -> Option<(Pos, Pos)> {
        let combos = self.combos();
        let mut trial = self.clone();
        self.legal_swaps().pairs().min_by_key(|&(a, b)| {
            trial.exchange(Spot::at(a), Spot::at(b));
            let chained = trial.kinds().links().cells();
            trial.exchange(Spot::at(a), Spot::at(b));
            let obstacles = (chained & (self.jelly.cells() | self.locks))
                | (chained.neighbours() & self.crates.cells());
            Reverse((combos.contains(a, b), chained.count() + obstacles.count()))
        })
    }
}
