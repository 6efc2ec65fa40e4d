//! The short shows of a game. None delays play: the next piece is already in the player's hands.

use std::time::Duration;

use grid_core::Pos;
use tetris::{Clear, Event, FullRow, Key, Piece, Spin};

use crate::{
    game_kit::{Spot, ms},
    palette::{GOLD, Rgb, WHITE},
    sound::{Effect, Streak},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BlocksFlourish {
    Dropped {
        piece: Piece,
        from: [Pos; 4],
        to: [Pos; 4],
    },
    Locked([Pos; 4]),
    RowCleared {
        y: i16,
        blocks: FullRow,
        deed: Deed,
    },
    /// `centre` is the middle of the piece that did it.
    Cleared {
        deed: Deed,
        centre: Spot,
    },
    LevelUp(u32),
    Refused(Refusal),
}

impl BlocksFlourish {
    pub(super) fn life(self) -> Duration {
        ms(match self {
            Self::Locked(_) | Self::Refused(_) => 200,
            Self::Dropped { .. } => 260,
            Self::RowCleared { deed: Deed::Rows, .. } | Self::Cleared { deed: Deed::Rows, .. } => {
                420
            }
            Self::Cleared { deed: Deed::Perfect, .. } => 2200,
            Self::RowCleared { .. } | Self::Cleared { .. } => 950,
            Self::LevelUp(_) => 1500,
        })
    }
}

/// The kinds of clear, each with a show and a sound of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    /// One, two or three.
    Rows,
    Four,
    Spin,
    Perfect,
}

impl Deed {
    pub fn of(clear: Clear) -> Self {
        match clear {
            Clear { perfect: true, .. } => Self::Perfect,
            Clear { spin: Spin::Mini | Spin::Full, .. } => Self::Spin,
            Clear { rows: 4.., .. } => Self::Four,
            _ => Self::Rows,
        }
    }

    /// Each is light enough to be read on the well.
    pub fn colour(self) -> Rgb {
        match self {
            Self::Rows => WHITE,
            Self::Four => GOLD,
            Self::Spin => Rgb::hex(0xee8cff),
            Self::Perfect => Rgb::hex(0x86ffd0),
        }
    }

    pub(super) fn sound(self, streak: Streak) -> Effect {
        match self {
            Self::Rows => Effect::Rows(streak),
            Self::Four => Effect::Feat(streak),
            Self::Spin => Effect::Spin(streak),
            Self::Perfect => Effect::PerfectClear,
        }
    }
}

/// A key that did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Left,
    Right,
    Hold,
    /// A turn with no room, or a hard drop that is not allowed.
    Other,
}

impl Refusal {
    /// The rules accept a press whose move is blocked, so only its events tell.
    pub(super) fn of(pressed: Key, events: &[Event]) -> Option<Self> {
        match pressed {
            _ if !events.is_empty() => None,
            Key::SoftDrop => None,
            Key::Left => Some(Self::Left),
            Key::Right => Some(Self::Right),
            Key::Hold => Some(Self::Hold),
            _ => Some(Self::Other),
        }
    }
}
