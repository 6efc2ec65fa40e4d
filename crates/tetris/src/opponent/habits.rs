//! What sets the skills apart.

use grid_core::{Rng, Ticks};

use crate::bot::{DEPTH, SOLVER_TRIES};

/// How a player chooses a place.
#[derive(Clone, Copy, Debug)]
pub(super) struct Judgement {
    /// How many pieces it looks at, the one in play included.
    pub depth: usize,
    pub uses_hold: bool,
    pub builds_fours: bool,
    /// How often it takes a place that is not the best that it saw.
    pub oversights: Chance,
    /// For how many pieces it takes any good place, so that two of its kind do not play alike.
    pub free_opening: u64,
    /// How many steps it tries in search of a sure win, where all the pieces are known.
    pub solver_tries: u64,
}

/// How a person works the keys.
#[derive(Clone, Copy, Debug)]
pub(super) struct Dexterity {
    /// The usual time from a new piece to the first key.
    pub reaction: Ticks,
    /// The usual time from letting go of one key to pressing the next.
    pub key_gap: Ticks,
    /// How often a piece is dropped one column off.
    pub misdrops: Chance,
}

/// So many times in a thousand.
#[derive(Clone, Copy, Debug)]
pub(super) struct Chance(u32);

impl Chance {
    pub fn comes_up(self, rng: &mut Rng) -> bool {
        rng.below(1000) < self.0
    }
}

pub(super) const EASY: (Judgement, Dexterity) = (
    Judgement {
        depth: 1,
        uses_hold: false,
        builds_fours: false,
        oversights: Chance(350),
        free_opening: 0,
        solver_tries: 200,
    },
    Dexterity { reaction: Ticks(75), key_gap: Ticks(18), misdrops: Chance(120) },
);

pub(super) const NORMAL: (Judgement, Dexterity) = (
    Judgement {
        depth: 2,
        uses_hold: false,
        builds_fours: true,
        oversights: Chance(150),
        free_opening: 0,
        solver_tries: 5_000,
    },
    Dexterity { reaction: Ticks(32), key_gap: Ticks(8), misdrops: Chance(30) },
);

pub(super) const HARD: (Judgement, Dexterity) = (
    Judgement {
        depth: 2,
        uses_hold: true,
        builds_fours: true,
        oversights: Chance(50),
        free_opening: 0,
        solver_tries: 30_000,
    },
    Dexterity { reaction: Ticks(16), key_gap: Ticks(4), misdrops: Chance(12) },
);

pub(super) const BEST: Judgement = Judgement {
    depth: DEPTH,
    uses_hold: true,
    builds_fours: true,
    oversights: Chance(0),
    free_opening: 7,
    solver_tries: SOLVER_TRIES,
};
