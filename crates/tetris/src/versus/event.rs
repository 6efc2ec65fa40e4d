use grid_core::{Ticks, matches::Seat};

use crate::Event;

/// Rows on their way from one seat to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Attack {
    /// Who sent them.
    pub from: Seat,
    /// Who gets them.
    pub to: Seat,
    /// How many they are.
    pub rows: u32,
    /// When they reach the meter, on the round's [clock](super::Versus::now).
    pub arrives: Ticks,
}

/// Something that happened in a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case", rename_all_fields = "kebab-case"))]
#[non_exhaustive]
pub enum VersusEvent {
    /// Something happened on a seat's own board.
    Board(Seat, Event),
    /// A seat's clear took rows out of its own meter.
    #[non_exhaustive]
    Cancelled {
        /// The seat.
        seat: Seat,
        /// How many.
        rows: u32,
    },
    /// What was left of a clear's rows set out.
    Sent(Attack),
    /// The seat that an attack was for went out, so the attack set out afresh for another.
    #[non_exhaustive]
    Redirected {
        /// The seat that went out.
        was_for: Seat,
        /// The attack as it is now.
        attack: Attack,
    },
    /// An attack reached a meter.
    Arrived(Attack),
    /// Rows left a meter for the well. Each was an [`Event::GarbageRose`] just before.
    #[non_exhaustive]
    Risen {
        /// The seat.
        seat: Seat,
        /// How many.
        rows: u32,
    },
    /// Attack grew.
    #[non_exhaustive]
    Grew {
        /// How many rows more than the table says each clear now sends.
        extra: u32,
    },
    /// A seat topped out, or was retired.
    #[non_exhaustive]
    Out {
        /// The seat.
        seat: Seat,
    },
    /// The round ended.
    #[non_exhaustive]
    Ended {
        /// Who won; `None` in a draw.
        winner: Option<Seat>,
    },
}
