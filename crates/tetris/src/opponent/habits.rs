//! What sets the skills apart.

use grid_core::{Game, Rng, Ticks};

use crate::{
    Tetris,
    bot::{DEPTH, SOLVER_TRIES},
    think::Nodes,
};

/// An oversight takes one of so many next best plans.
const RUNNERS_UP: usize = 3;

/// How a player chooses a place.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Judgement {
    /// How many pieces it looks at in a race, the one in play included.
    pub depth: usize,
    pub pieces_in_versus: u8,
    /// How much it thinks in one tick of versus.
    pub slice: Nodes,
    pub uses_hold: bool,
    pub builds_fours: bool,
    /// How often it takes a place that is not the best that it saw.
    pub oversights: Chance,
    /// For how many pieces it takes any good place, so that two of its kind do not play alike.
    pub free_opening: u64,
    /// How many steps it tries in search of a sure win, where all the pieces are known.
    pub solver_tries: u64,
}

impl Judgement {
    /// Which of the plans that it sees it takes this time, from 0 for the best.
    pub fn rank_taken(self, game: &Tetris, rng: &mut Rng) -> usize {
        if self.oversights.comes_up(rng) {
            1 + rng.index(RUNNERS_UP)
        } else if game.steps() < self.free_opening {
            rng.index(1 + RUNNERS_UP)
        } else {
            0
        }
    }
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
pub(crate) struct Chance(u32);

impl Chance {
    pub fn comes_up(self, rng: &mut Rng) -> bool {
        rng.below(1000) < self.0
    }
}

pub(super) const EASY: (Judgement, Dexterity) = (
    Judgement {
        depth: 1,
        pieces_in_versus: 2,
        slice: Nodes(100),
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
        pieces_in_versus: 2,
        slice: Nodes(200),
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
        pieces_in_versus: 3,
        slice: Nodes(400),
        uses_hold: true,
        builds_fours: true,
        oversights: Chance(50),
        free_opening: 0,
        solver_tries: 30_000,
    },
    Dexterity { reaction: Ticks(16), key_gap: Ticks(4), misdrops: Chance(12) },
);

pub(crate) const BEST: Judgement = Judgement {
    depth: DEPTH,
    pieces_in_versus: u8::MAX,
    slice: Nodes(1_000),
    uses_hold: true,
    builds_fours: true,
    oversights: Chance(0),
    free_opening: 3,
    solver_tries: SOLVER_TRIES,
};
