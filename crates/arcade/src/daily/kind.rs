use std::ops::RangeInclusive;

use grid_core::Rng;

use crate::{day::Day, store::Ranking, text::Phrase};

/// What one game's challenge is like on one day of the week.
#[derive(Clone, Copy, Debug)]
pub(super) struct Kind {
    pub title: Phrase,
    /// The figure of a win that friends compare.
    pub ranking: Ranking,
    /// Writes the keys of a level file, all but its name and its rules.
    pub write: fn(&mut Rng) -> String,
}

impl Kind {
    pub(super) const fn for_points(title: Phrase, write: fn(&mut Rng) -> String) -> Self {
        Self { title, ranking: Ranking::Score, write }
    }

    pub(super) const fn race(title: Phrase, write: fn(&mut Rng) -> String) -> Self {
        Self { title, ranking: Ranking::Time, write }
    }
}

/// From Monday on.
pub(super) type Week = [Kind; Day::IN_WEEK];

/// Each number of the range is equally likely, whatever the width of `usize`.
pub(super) fn draw(rng: &mut Rng, range: RangeInclusive<usize>) -> usize {
    range.start() + rng.index(range.end() - range.start() + 1)
}

pub(super) fn pick<T: Copy, const N: usize>(rng: &mut Rng, choices: [T; N]) -> T {
    choices[rng.index(N)]
}
