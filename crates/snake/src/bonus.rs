//! The bonus food: extra points for a while, and no growth.

use grid_core::{Millis, Pos, Ticks};

/// When a bonus food appears, how long it stays and what it gives: the `[bonus]` table of a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
pub struct BonusRule {
    every: u16,
    moves: u16,
    points: u16,
}

impl BonusRule {
    /// Every fifth food, for 40 moves, worth 3 points.
    pub const fn new() -> Self {
        Self { every: 5, moves: 40, points: 3 }
    }

    /// How many foods are eaten from one bonus to the next.
    pub const fn every(self) -> u16 {
        self.every
    }

    /// How many moves a bonus stays for.
    pub const fn moves(self) -> u16 {
        self.moves
    }

    /// What a bonus gives.
    pub const fn points(self) -> u16 {
        self.points
    }

    /// Sets [`every`](Self::every), from 1 to 10,000.
    #[must_use]
    pub const fn with_every(self, every: u16) -> Self {
        Self { every, ..self }
    }

    /// Sets [`moves`](Self::moves), from 1 to 10,000.
    #[must_use]
    pub const fn with_moves(self, moves: u16) -> Self {
        Self { moves, ..self }
    }

    /// Sets [`points`](Self::points), from 1 to 10,000.
    #[must_use]
    pub const fn with_points(self, points: u16) -> Self {
        Self { points, ..self }
    }
}

impl Default for BonusRule {
    fn default() -> Self {
        Self::new()
    }
}

/// A bonus food that lies on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bonus {
    pub(crate) pos: Pos,
    pub(crate) moves_left: u16,
    rule: BonusRule,
    move_time: Millis,
}

impl Bonus {
    pub(crate) fn new(pos: Pos, rule: BonusRule, move_time: Millis) -> Self {
        Self { pos, moves_left: rule.moves, rule, move_time }
    }

    /// Where it lies.
    pub fn pos(self) -> Pos {
        self.pos
    }

    /// What it gives.
    pub fn points(self) -> u32 {
        self.rule.points.into()
    }

    /// In how many more moves it can be taken; at least 1.
    pub fn moves_left(self) -> u16 {
        self.moves_left
    }

    /// How long [`moves_left`](Self::moves_left) takes at the game's speed.
    pub fn time_left(self) -> Ticks {
        self.time_for(self.moves_left)
    }

    /// What [`time_left`](Self::time_left) was when it appeared.
    pub fn time_limit(self) -> Ticks {
        self.time_for(self.rule.moves)
    }

    fn time_for(self, moves: u16) -> Ticks {
        const MILLIS_PER_SECOND: u64 = 1000;
        let millis = u64::from(moves) * u64::from(self.move_time.0);
        Ticks((millis * u64::from(Ticks::PER_SECOND)).div_ceil(MILLIS_PER_SECOND) as u32)
    }
}
