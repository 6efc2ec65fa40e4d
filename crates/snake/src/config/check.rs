//! Whether a config can be played.

use core::ops::RangeInclusive;

use grid_core::{ConfigFault, Pos, RulesVersion, Size, SizeError, UnknownRules};

use super::Config;
use crate::{Board, BoardError, foods::Foods};

const LATEST_RULES: RulesVersion = RulesVersion::FIRST;
/// The shortest is longer than a tick, so that no tick holds two moves.
pub(crate) const MOVE_MILLIS: RangeInclusive<u32> = 20..=2000;
pub(crate) const SEGMENTS: RangeInclusive<u32> = 1..=32;
const FOODS: RangeInclusive<u32> = 1..=Foods::CAPACITY as u32;
const TARGET: RangeInclusive<u32> = 1..=1_000_000;
const PAR: RangeInclusive<u32> = 1..=1_000_000_000;
const BONUS: RangeInclusive<u32> = 1..=10_000;

/// Why a [`Config`] cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ConfigError {
    /// It is from a later release.
    #[error(transparent)]
    Rules(#[from] UnknownRules),
    /// The board is too small or too large.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// The grid is not a map.
    #[error(transparent)]
    Grid(#[from] BoardError),
    /// It has both a size and a grid, and they differ.
    #[error("the size is {size} but the grid is {grid}; leave the size out")]
    #[non_exhaustive]
    SizeDiffers {
        /// The size that was asked for.
        size: Size,
        /// The size of the grid.
        grid: Size,
    },
    /// A number is too small or too large.
    #[error("`{key}` is {found}; use a number from {min} to {max}")]
    #[non_exhaustive]
    OutOfRange {
        /// Its key in a map file.
        key: &'static str,
        /// Its value.
        found: u32,
        /// The least that is allowed.
        min: u32,
        /// The most that is allowed.
        max: u32,
    },
    /// No start is marked, and the snake fits nowhere.
    #[error(
        "there is no room to start: a snake of length {length} needs {} floor cells in a \
         straight line; clear some, or lower `length`",
        u32::from(*length) + 1
    )]
    #[non_exhaustive]
    NoRoom {
        /// The snake's length at the start.
        length: u16,
    },
    /// The snake does not fit at the marked start.
    #[error(
        "line {line}: there is no room to start here: a snake of length {length} needs floor \
         for its body straight behind the head, and a free cell to move to; move the start, or \
         lower `length`"
    )]
    #[non_exhaustive]
    NoRoomAtStart {
        /// The line of the grid with the mark.
        line: usize,
        /// The snake's length at the start.
        length: u16,
        /// The mark.
        at: Pos,
    },
}

impl ConfigFault for ConfigError {
    fn key(&self) -> Option<&'static str> {
        Some(match self {
            Self::Rules(_) => "rules",
            Self::Size(_) | Self::SizeDiffers { .. } => "size",
            Self::Grid(_) | Self::NoRoom { .. } | Self::NoRoomAtStart { .. } => "grid",
            Self::OutOfRange { key, .. } => key,
        })
    }

    fn grid_line(&self) -> Option<usize> {
        match self {
            Self::Grid(error) => error.line(),
            Self::NoRoomAtStart { line, .. } => Some(*line),
            _ => None,
        }
    }

    fn cell(&self) -> Option<Pos> {
        match self {
            Self::Grid(error) => error.cell(),
            Self::NoRoomAtStart { at, .. } => Some(*at),
            _ => None,
        }
    }
}

/// Checks each key's number, if it has one, against its range.
pub(crate) fn check_ranges(
    numbers: impl IntoIterator<Item = (&'static str, Option<u32>, RangeInclusive<u32>)>,
) -> Result<(), ConfigError> {
    for (key, number, range) in numbers {
        if let Some(found) = number.filter(|number| !range.contains(number)) {
            let (min, max) = range.into_inner();
            return Err(ConfigError::OutOfRange { key, found, min, max });
        }
    }
    Ok(())
}

impl Config {
    pub(crate) fn check_numbers(&self) -> Result<(), ConfigError> {
        self.rules.check(LATEST_RULES)?;
        let numbers = [
            ("move-ms", Some(self.move_time.0.into()), MOVE_MILLIS),
            ("length", Some(self.length.into()), SEGMENTS),
            ("growth", Some(self.growth.into()), SEGMENTS),
            ("foods", Some(self.foods.into()), FOODS),
            ("target", self.target(), TARGET),
            ("par", self.par, PAR),
            ("bonus.every", self.bonus.map(|bonus| bonus.every().into()), BONUS),
            ("bonus.moves", self.bonus.map(|bonus| bonus.moves().into()), BONUS),
            ("bonus.points", self.bonus.map(|bonus| bonus.points().into()), BONUS),
        ];
        check_ranges(numbers)
    }

    pub(crate) fn board(&self) -> Result<Board, ConfigError> {
        let Some(grid) = &self.grid else {
            return Ok(Board::open(self.size.unwrap_or(Self::DEFAULT_SIZE), self.wrap)?);
        };
        let board: Board = grid.parse()?;
        match self.size {
            Some(size) if size != board.size() => {
                Err(ConfigError::SizeDiffers { size, grid: board.size() })
            }
            _ => Ok(board.with_wrap(self.wrap)),
        }
    }
}
