//! What happens in an arena.

use grid_core::{Pos, Ticks, matches::Seat};

use crate::Event;

/// Something that happened. Those of one move all happened at once, whatever their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum ArenaEvent {
    /// A snake [teleported](Event::Teleported), [moved](Event::Moved) or [ate](Event::Ate).
    Board(Seat, Event),
    /// A snake is out.
    Died(Seat, Death),
    /// A food appeared, fresh or where a snake died.
    FoodAppeared(Pos),
    /// The outermost open ring of cells will soon close.
    WallsWarned,
    /// It has closed.
    WallsClosed,
    /// The round is over.
    #[non_exhaustive]
    Ended {
        /// Nobody, after a draw.
        winner: Option<Seat>,
    },
}

/// How a snake went out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Death {
    /// What did it.
    pub cause: Cause,
    /// The cell that it hit, which may lie just off the board; its head, if it was retired.
    pub at: Pos,
    /// The time since the start of the round.
    pub tick: Ticks,
}

/// What puts a snake out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Cause {
    /// A wall of the map, or the outer wall.
    Wall,
    /// The walls that close in.
    Closing,
    /// The body of this seat's snake, which may be its own.
    Body(Seat),
    /// It met a head that was no shorter on one cell, or tried to change places with any head.
    HeadOn,
    /// Its player left.
    Retired,
}
