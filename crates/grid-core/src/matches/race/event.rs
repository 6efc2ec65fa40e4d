use crate::matches::Seat;

/// Something that happened in a race.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum RaceEvent<E> {
    /// Something happened on a seat's board.
    Board(Seat, E),
    /// A seat's game is won or lost, or has stood still for too long. Its score counts.
    Finished(Seat),
    /// A seat has left.
    Retired(Seat),
    /// The race is over.
    #[non_exhaustive]
    Ended {
        /// Nobody, after a draw.
        winner: Option<Seat>,
    },
}

/// Why a move in a race is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RaceIllegal<E> {
    /// The race is decided.
    #[error("the race is over")]
    Over,
    /// The race has fewer seats.
    #[error("there is no seat {0}")]
    NoSuchSeat(Seat),
    /// The seat has finished or left.
    #[error("this seat's race is over")]
    Finished,
    /// The seat's [wait](super::Race::wait) has not run out.
    #[error("the last move is still under way; wait for it")]
    Waiting,
    /// The game's own rules refuse it.
    #[error(transparent)]
    Board(E),
}
