use grid_core::matches::Seat;

use crate::{Event, Illegal};

/// Something that happened in a match by turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum TurnsEvent {
    /// Something happened on the board, by this seat's swap.
    Board(Seat, Event),
    /// The swap made a special, and so did not use up any of the turn.
    ExtraSwap(Seat),
    /// A seat loses the rest of its turn.
    OutOfTime(Seat),
    /// A turn after the first has begun.
    #[non_exhaustive]
    TurnBegan {
        /// Whose it is.
        seat: Seat,
        /// The round that it is in, from 1.
        round: u8,
    },
    /// A seat has left.
    Retired(Seat),
    /// The match is over.
    #[non_exhaustive]
    Ended {
        /// Nobody, after a draw.
        winner: Option<Seat>,
    },
}

/// Why a swap in a match by turns is refused. A refused swap costs nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TurnsIllegal {
    /// The match is decided.
    #[error("the match is over")]
    Over,
    /// The match has fewer seats.
    #[error("there is no seat {0}")]
    NoSuchSeat(Seat),
    /// It is another seat's turn, or this one has left.
    #[error("it is another player's turn")]
    NotYourTurn,
    /// The [wait](super::Turns::wait) has not run out.
    #[error("the last swap is still under way; wait for it")]
    Waiting,
    /// The board refuses it.
    #[error(transparent)]
    Board(#[from] Illegal),
}
