//! Choosing new tiles.

use grid_core::Rng;

use super::Field;
use crate::{Kind, Tile, kind::MAX_KINDS, scan::Spot};

/// Enough for a board with room for one move alone, where a deal in forty has it.
const DEAL_ATTEMPTS: u32 = 400;

impl<const N: usize> Field<N> {
    /// This field with its vacant cells filled, so that it has no chain and at least one move.
    pub fn dealt(&self, rng: &mut Rng) -> Option<Self> {
        (0..DEAL_ATTEMPTS).find_map(|_| {
            let mut field = self.clone();
            for spot in self.vacant().spots() {
                field.put(spot, Tile::Plain(field.quiet_kind(spot, rng)?));
            }
            (!field.legal_swaps().is_empty()).then_some(field)
        })
    }

    /// Any kind in play, each equally likely.
    #[inline]
    pub fn random_kind(&self, rng: &mut Rng) -> Kind {
        Kind::from_index(rng.index(self.kind_count.into()))
    }

    /// Any kind that would make no chain in this cell, if there is one.
    pub fn quiet_kind(&self, spot: Spot<N>, rng: &mut Rng) -> Option<Kind> {
        let (mut quiet, mut count) = ([Kind::from_index(0); MAX_KINDS], 0);
        for kind in self.kinds_in_play() {
            if !self.kinds().completing(kind).contains(spot) {
                quiet[count] = kind;
                count += 1;
            }
        }
        rng.choose(&quiet[..count]).copied()
    }
}
