//! Choosing new tiles.

use grid_core::Rng;

use super::Field;
use crate::{
    Kind, Tile,
    kind::MAX_KINDS,
    scan::{Bits, Spot},
};

/// Enough for a board with room for one move alone, where a deal in forty has it.
const DEAL_ATTEMPTS: u32 = 400;

impl<const N: usize> Field<N> {
    /// This field with tiles in `open`, so that it has no chain and at least one move.
    ///
    /// Stored games depend on the order of these three ways. The last needs no luck, so whether a
    /// level can be played does not depend on any seed.
    pub fn dealt(&self, open: Bits<N>, rng: &mut Rng) -> Option<Self> {
        (self.dealt_at_random(open, rng))
            .or_else(|| self.dealt_at_random(open, &mut Rng::new(0)))
            .or_else(|| self.dealt_by_search(open))
    }

    fn dealt_at_random(&self, open: Bits<N>, rng: &mut Rng) -> Option<Self> {
        (0..DEAL_ATTEMPTS).find_map(|_| {
            let mut field = self.clone();
            for spot in open.spots() {
                field.put(spot, Tile::Plain(field.quiet_kind(spot, rng)?));
            }
            field.has_move().then_some(field)
        })
    }

    /// Any kind in play, each equally likely.
    #[inline]
    pub fn random_kind(&self, rng: &mut Rng) -> Kind {
        Kind::from_index(rng.index(self.kind_count.into()))
    }

    /// Any kind that would make no chain in this cell, if there is one.
    pub fn quiet_kind(&self, spot: Spot<N>, rng: &mut Rng) -> Option<Kind> {
        let completing = self.completing_kinds(spot);
        let (mut quiet, mut count) = ([Kind::from_index(0); MAX_KINDS], 0);
        for kind in self.kinds_in_play() {
            // Written in any case, and then counted or not, which takes no branch.
            quiet[count] = kind;
            count += usize::from(completing >> kind.index() & 1 == 0);
        }
        rng.choose(&quiet[..count]).copied()
    }
}

#[cfg(test)]
mod tests {
    use grid_core::{Grid, Size};

    use super::*;
    use crate::{LevelCell, rules::AnyField, scan::by_size};

    #[test]
    fn the_kinds_that_complete_a_chain_are_those_that_the_bitboards_give() {
        const SYMBOLS: [&str; 8] = ["A", "A", "A-", "H", "H+", "*", "?", "."];
        let mut rng = Rng::new(1);
        for _ in 0..200 {
            let size = Size::new(1 + rng.below(16) as u16, 1 + rng.below(16) as u16);
            let cell =
                |_| LevelCell::read(rng.choose(&SYMBOLS).unwrap()).unwrap().before_the_deal();
            let cells = Grid::from_fn(size, cell).unwrap();
            by_size!(&AnyField::drawn(&cells, 8), field => for spot in field.cells.spots() {
                for kind in field.kinds_in_play() {
                    let completes = field.completing_kinds(spot) >> kind.index() & 1 == 1;
                    assert_eq!(completes, field.kinds().completing(kind).contains(spot));
                }
            });
        }
    }
}
