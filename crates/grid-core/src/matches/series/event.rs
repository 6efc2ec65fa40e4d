use crate::matches::Seat;

/// Something that a seat does in a series.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum SeriesMove<M> {
    /// A move in the round.
    Play(M),
    /// Between rounds: agrees to the next.
    Ready,
    /// Leaves this round and all later ones. It is never listed as a legal move.
    Resign,
}

/// Something that happened in a series.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum SeriesEvent<E> {
    /// Something happened in the round.
    Round(E),
    /// A round after the first is dealt, and its countdown begins.
    #[non_exhaustive]
    RoundBegan {
        /// Which it is; the first was 0.
        number: u32,
    },
    /// The round runs from now on.
    CountdownEnded,
    /// The round is decided.
    #[non_exhaustive]
    RoundOver {
        /// Which it was, from 0.
        number: u32,
        /// Nobody, after a draw.
        winner: Option<Seat>,
    },
    /// A seat agrees to the next round.
    Ready(Seat),
    /// A seat has left for good.
    Resigned(Seat),
    /// The series is over.
    #[non_exhaustive]
    Ended {
        /// Nobody, after a draw.
        winner: Option<Seat>,
    },
}

/// Why a move in a series is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SeriesIllegal<E> {
    /// The series is decided.
    #[error("the match is over")]
    Over,
    /// The series has fewer seats.
    #[error("there is no seat {0}")]
    NoSuchSeat(Seat),
    /// The seat has left.
    #[error("this seat has resigned")]
    Resigned,
    /// The round is dealt, but does not run yet.
    #[error("the round has not begun; wait for the countdown to end")]
    Countdown,
    /// The round is decided, and the next is not dealt yet.
    #[error("the round is over; say `ready` for the next")]
    BetweenRounds,
    /// `Ready` was said during a round.
    #[error("the round is not over yet")]
    RoundRunning,
    /// `Ready` was said twice.
    #[error("this seat is ready already")]
    AlreadyReady,
    /// The round's own rules refuse it.
    #[error(transparent)]
    Round(E),
}
