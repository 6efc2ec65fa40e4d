use core::{fmt, ops::RangeInclusive};

/// A player's place in a match, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct Seat(pub u8);

impl Seat {
    /// The most seats that any match may have. A later release may allow more.
    pub const MOST: usize = 6;

    /// The seats of a match that has `count` of them, up to [`MOST`](Self::MOST).
    pub fn all(count: usize) -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..count.min(Self::MOST) as u8).map(Self)
    }

    /// Its number, as an index.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A match's action: who moves, and how. In a file it is a pair, such as `[1, "shuffle"]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct SeatMove<M>(pub Seat, pub M);

/// A match has no room for so many seats, or cannot be played by so few.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this match takes {fewest} to {most} seats, not {found}")]
pub struct SeatCountError {
    found: usize,
    fewest: usize,
    most: usize,
}

impl SeatCountError {
    /// Checks a number of seats.
    ///
    /// # Errors
    /// If it is not one of those `allowed`, or is more than [`Seat::MOST`].
    pub fn check(found: usize, allowed: RangeInclusive<usize>) -> Result<(), Self> {
        let (fewest, most) = (*allowed.start(), Seat::MOST.min(*allowed.end()));
        if (fewest..=most).contains(&found) { Ok(()) } else { Err(Self { found, fewest, most }) }
    }
}
