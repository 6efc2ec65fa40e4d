//! Garbage that was sent to a game, while it waits to rise.

use grid_core::{Checksum, Rng};

use crate::quick_hash::QuickHash;

/// Rows of garbage that share one hole: what [`Tetris::add_garbage`](crate::Tetris::add_garbage)
/// takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Garbage {
    rows: u32,
    hole: Option<u8>,
}

impl Garbage {
    /// How many lots can wait apart. Any more join the last one, and share its hole.
    pub const MOST_WAITING: usize = 24;
    /// How many rows rise after one piece, unless a game is told otherwise.
    pub const MOST_RISING: u8 = 8;

    /// So many rows, whose hole is drawn from the game's seed as the first of them rises.
    pub const fn new(rows: u32) -> Self {
        Self { rows, hole: None }
    }

    /// The same rows with their hole in this column, from 0 at the left.
    #[must_use]
    pub const fn with_hole(self, column: u8) -> Self {
        Self { hole: Some(column), ..self }
    }

    /// How many rows there are.
    pub const fn rows(self) -> u32 {
        self.rows
    }

    /// The empty column, if it was given or the rows have begun to rise.
    pub const fn hole(self) -> Option<u8> {
        self.hole
    }

    fn to_bits(self) -> u64 {
        u64::from(self.rows) << u16::BITS | self.hole.map_or(0, |hole| u64::from(hole) + 1)
    }
}

/// Why a game cannot take some [`Garbage`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GarbageError {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The mode is `dig`.
    #[error("dig makes its own garbage; choose another mode")]
    Dig,
    /// The hole is outside the well.
    #[error("a well {width} wide has no column {hole}; the first is 0")]
    #[non_exhaustive]
    NoSuchColumn {
        /// The column that was asked for.
        hole: u8,
        /// The number of columns.
        width: u16,
    },
}

/// The lots that wait, in an array, so that a clone for rollback allocates nothing.
#[derive(Clone, Debug)]
pub(crate) struct Meter {
    /// Its own, so that a seed gives the same holes in the same order however it is played.
    rng: Rng,
    /// The first `len` wait, the oldest first. None of those is empty.
    lots: [Garbage; Garbage::MOST_WAITING],
    len: usize,
    pub most_rising: u8,
    was_used: bool,
}

impl Meter {
    pub const fn new(rng: Rng) -> Self {
        let lots = [Garbage::new(0); _];
        Self { rng, lots, len: 0, most_rising: Garbage::MOST_RISING, was_used: false }
    }

    pub fn lots(&self) -> &[Garbage] {
        &self.lots[..self.len]
    }

    pub fn add(&mut self, garbage: Garbage) {
        if garbage.rows == 0 {
            return;
        }
        self.was_used = true;
        if self.len < Garbage::MOST_WAITING {
            self.lots[self.len] = garbage;
            self.len += 1;
        } else {
            let last = &mut self.lots[self.len - 1];
            last.rows = last.rows.saturating_add(garbage.rows);
        }
    }

    /// Removes as many as `rows`, the oldest first. Returns how many that was.
    pub fn take(&mut self, rows: u32) -> u32 {
        let mut left = rows;
        while left > 0 && self.len > 0 {
            let taken = left.min(self.lots[0].rows);
            left -= taken;
            self.lots[0].rows -= taken;
            if self.lots[0].rows == 0 {
                self.lots.copy_within(1..self.len, 0);
                self.len -= 1;
            }
        }
        rows - left
    }

    /// The hole of the oldest row, if any waits.
    pub fn next_hole(&mut self, width: u16) -> Option<u8> {
        let oldest = self.lots[..self.len].first_mut()?;
        Some(*oldest.hole.get_or_insert_with(|| self.rng.below(width.into()) as u8))
    }

    pub fn reseed(&mut self, rng: Rng) {
        self.rng = rng;
    }

    /// A game that was never sent garbage sums up as if it had no meter.
    pub fn add_to(&self, checksum: &mut Checksum) {
        if self.was_used {
            checksum.rng(&self.rng).number(self.most_rising);
            for lot in self.lots() {
                checksum.number(lot.to_bits());
            }
        }
    }

    pub fn mix_into(&self, hash: QuickHash) -> QuickHash {
        self.lots().iter().fold(hash, |hash, lot| hash.word(lot.to_bits()))
    }
}
