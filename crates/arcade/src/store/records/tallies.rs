//! What records count. Counts from two devices must be added, but only once, so those that leave a
//! device go as a [`Tally`] with an id.

use std::collections::BTreeMap;

use grid_core::{LevelNumber, Stars};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Totals {
    pub games: u64,
    pub wins: u64,
    pub ticks: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub stars: Stars,
    pub losses: u32,
}

/// The games that one device finished between two exports or imports. It never changes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Tally {
    pub totals: Totals,
    pub losses: BTreeMap<LevelNumber, u32>,
}

impl Totals {
    pub(super) fn plus(self, other: Self) -> Self {
        self.combined(other, u64::saturating_add)
    }

    fn combined(self, other: Self, combine: fn(u64, u64) -> u64) -> Self {
        Self {
            games: combine(self.games, other.games),
            wins: combine(self.wins, other.wins),
            ticks: combine(self.ticks, other.ticks),
        }
    }
}

impl Tally {
    /// What is left once a part is taken away.
    pub(super) fn without(mut self, part: &Self) -> Self {
        self.totals = self.totals.combined(part.totals, u64::saturating_sub);
        for (level, &lost) in &part.losses {
            self.losses.entry(*level).and_modify(|left| *left = left.saturating_sub(lost));
        }
        self
    }
}
