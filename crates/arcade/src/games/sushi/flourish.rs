//! What is drawn over the board for a moment.

use std::time::Duration;

use grid_core::Pos;
use match3::{Blast, Event, Tile};

use super::script::{GATHER, SPREAD};
use crate::game_kit::{Timed, ms};

/// Points that are scored at once within so many cells are shown as one sum.
const POINTS_APART: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SushiFlourish {
    Burst(Pos, Tile),
    Blast(Pos, Blast),
    /// A colour bomb reaches out to a tile.
    Ray(Pos, Pos),
    /// A special appears.
    Made(Pos),
    /// Two specials circle each other before they go off.
    Gather(Pos, Pos),
    Crack(Pos, Obstacle),
    /// A cell of wasabi is cleared.
    Splat(Pos),
    /// Wasabi creeps into a neighbour, over its tile.
    Spread {
        from: Pos,
        to: Pos,
        tile: Option<Tile>,
    },
    Points(Pos, u32),
    /// What is in this cell cannot be moved so.
    Refused(Pos),
}

/// What gives way, a layer at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Jelly,
    Crate,
    Lock,
}

impl SushiFlourish {
    /// Those of events that are shown together.
    pub(super) fn of_all(events: &[Event]) -> Vec<Self> {
        let mut all = Vec::new();
        for new in events.iter().copied().filter_map(Self::of) {
            if !all.iter_mut().any(|old: &mut Self| old.absorb(new)) {
                all.push(new);
            }
        }
        all
    }

    pub(super) fn timed(self) -> Timed<Self> {
        Timed::new(self, self.life())
    }

    fn of(event: Event) -> Option<Self> {
        Some(match event {
            Event::Cleared { at, tile, .. } => Self::Burst(at, tile),
            Event::Delivered { at, .. } => Self::Burst(at, Tile::Ingredient),
            Event::Blasted { at, blast, .. } => Self::Blast(at, blast),
            Event::Targeted { from, to, .. } => Self::Ray(from, to),
            Event::Made { at, .. } | Event::Converted { at, .. } => Self::Made(at),
            Event::JellyHit { at, .. } => Self::Crack(at, Obstacle::Jelly),
            Event::CrateHit { at, .. } => Self::Crack(at, Obstacle::Crate),
            Event::Unlocked { at, .. } => Self::Crack(at, Obstacle::Lock),
            Event::WasabiCleared { at, .. } => Self::Splat(at),
            Event::WasabiSpread { from, to, tile, .. } => Self::Spread { from, to, tile },
            Event::Scored { at, points, .. } => Self::Points(at, points),
            _ => return None,
        })
    }

    /// Returns whether the other was points close by, which this one now includes.
    fn absorb(&mut self, other: Self) -> bool {
        match (self, other) {
            (Self::Points(here, sum), Self::Points(there, points))
                if here.distance(there) <= POINTS_APART =>
            {
                *sum = sum.saturating_add(points);
                true
            }
            _ => false,
        }
    }

    fn life(self) -> Duration {
        match self {
            Self::Burst(..) | Self::Splat(_) | Self::Refused(_) => ms(320),
            Self::Made(_) | Self::Ray(..) => ms(420),
            Self::Blast(_, Blast::Board) | Self::Points(..) => ms(750),
            Self::Blast(..) | Self::Crack(..) => ms(500),
            Self::Gather(..) => GATHER,
            Self::Spread { .. } => SPREAD,
        }
    }
}
