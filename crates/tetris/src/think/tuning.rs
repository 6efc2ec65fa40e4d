//! What `examples/tune` needs. None of it is promised to last.

use alloc::vec::Vec;

pub use super::weights::{LOSS, Tastes, UNITS, Weights};
use super::{Position, Thinker, features, weights::TUNED};

/// How many facts the network knows.
pub const FACTS: usize = features::COUNT;

/// The tastes of the bot as it is released.
pub fn tastes() -> Tastes {
    TUNED.tastes
}

/// A thinker that judges with these weights.
pub fn thinker(weights: &'static Weights) -> Thinker {
    Thinker::with_weights(weights)
}

/// The facts of a position, as a plan sees it that knows so many of its pieces.
pub fn describe(position: &Position, known: usize, mirrored: bool) -> Vec<usize> {
    let position = if mirrored { &position.mirrored() } else { position };
    let upcoming = position.upcoming(&position.now);
    let (upcoming, mut facts) = (&upcoming[..known.min(upcoming.len())], features::Facts::NONE);
    features::describe(&position.now, upcoming, position.visible_rows, &mut facts);
    facts.iter().collect()
}
