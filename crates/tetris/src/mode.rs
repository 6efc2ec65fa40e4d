use grid_core::{Ticks, named_enum};

use crate::{Key, kicks::Turning};

named_enum! {
    /// A way to play. All but `classic` have the modern rules.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Mode: "mode" {
        /// Random pieces at a steady pace, with no kicks, hold or hard drop. A row is one point.
        #[default]
        Classic = "classic",
        /// Clear 150 rows as the pace rises.
        Marathon = "marathon",
        /// Clear 40 rows as fast as you can.
        Sprint = "sprint",
        /// Score as much as you can in two minutes.
        Ultra = "ultra",
        /// Clear 20 rows of garbage as fast as you can.
        Dig = "dig",
        /// Play without end, at a pace that never rises.
        Zen = "zen",
        /// Clear 20 rows as fast as you can, at a pace that never rises.
        Sprint20 = "sprint-20",
        /// Clear 40 rows as fast as you can, at a pace that never rises.
        Sprint40 = "sprint-40",
        /// Clear 100 rows as fast as you can, at a pace that never rises.
        Sprint100 = "sprint-100",
        /// Reach a level's goal in your own time: a piece neither falls nor locks by itself.
        Puzzle = "puzzle",
        /// As `puzzle`, but a piece that is dropped with a finesse fault comes again.
        Finesse = "finesse",
    }
}

impl Mode {
    /// How many rows win the game; in `dig`, only rows of garbage count.
    pub const fn goal(self) -> Option<u32> {
        match self {
            Self::Marathon => Some(150),
            Self::Sprint100 => Some(100),
            Self::Sprint | Self::Sprint40 => Some(40),
            Self::Dig | Self::Sprint20 => Some(20),
            Self::Classic | Self::Ultra | Self::Zen | Self::Puzzle | Self::Finesse => None,
        }
    }

    /// Whether the best game is the quickest win, and not the highest score.
    pub const fn is_race(self) -> bool {
        matches!(self, Self::Sprint | Self::Dig | Self::Sprint20 | Self::Sprint40 | Self::Sprint100)
    }

    /// Whether the key does anything in this mode.
    pub const fn has_key(self, key: Key) -> bool {
        self.is_modern() || !matches!(key, Key::HardDrop | Key::HalfTurn | Key::Hold)
    }

    pub(crate) const fn is_modern(self) -> bool {
        !matches!(self, Self::Classic)
    }

    /// Whether gravity follows the level, and does not stay as it starts.
    pub(crate) const fn speeds_up(self) -> bool {
        matches!(self, Self::Marathon | Self::Sprint | Self::Ultra | Self::Dig)
    }

    /// Whether a piece stays where the player leaves it.
    pub(crate) const fn waits(self) -> bool {
        matches!(self, Self::Puzzle | Self::Finesse)
    }

    pub(crate) const fn fits_first_format(self) -> bool {
        self as u8 <= Self::Zen as u8
    }

    pub(crate) const fn time_limit(self) -> Option<Ticks> {
        if matches!(self, Self::Ultra) { Some(Ticks::from_secs(120)) } else { None }
    }

    pub(crate) const fn countdown(self) -> Ticks {
        if self.is_race() || self.time_limit().is_some() {
            Ticks::from_secs(2)
        } else {
            Ticks::ZERO
        }
    }

    pub(crate) const fn turning(self) -> Turning {
        if self.is_modern() { Turning::SrsWithHalf } else { Turning::Classic }
    }
}
