//! Seeds for games that were not given one.

use std::hash::{BuildHasher, RandomState};

/// A seed of at most nine digits, which is short enough to pass on to a friend.
pub fn random() -> u64 {
    entropy() % 1_000_000_000
}

/// The standard library keys each `RandomState` from the system's random source.
pub(crate) fn entropy() -> u64 {
    RandomState::new().hash_one(())
}
