//! What the configs of all games have in common.

use alloc::string::String;
use core::{convert::Infallible, error::Error, fmt, num::NonZeroU16, str::FromStr};

use crate::{Pos, text};

/// A game's settings: its mode, its level file and its replay's header, all in one.
///
/// The default is the `classic` mode. A game with no settings uses `()`.
pub trait GameConfig: Clone + fmt::Debug + Default + PartialEq + Send + Sync + 'static {
    /// The name of the mode.
    fn mode_name(&self) -> &'static str {
        "classic"
    }

    /// The place in the campaign, if this is one of its levels.
    fn level(&self) -> Option<LevelNumber> {
        None
    }

    /// The name of the level, if it has one.
    fn name(&self) -> Option<&LevelName> {
        None
    }

    /// The lowest format of replay file that can hold this config. Replays are written in it, so
    /// that an earlier release opens all that it can play, and knows the rest for newer.
    fn replay_format(&self) -> ReplayFormat {
        ReplayFormat::V1
    }
}

impl GameConfig for () {}

/// The `format` of a replay file. Every one of them is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum ReplayFormat {
    /// The config has only what the first release knew.
    V1 = 1,
    /// The same file, whose config uses a rule that came after the first release.
    V2 = 2,
}

/// A config error that can point at its place in a level file.
pub trait ConfigFault: Error {
    /// The key at fault; `goal.score` is `score` in the table `goal`.
    fn key(&self) -> Option<&'static str> {
        None
    }

    /// The line at fault within that key's text, from 1, where the key holds a grid.
    fn grid_line(&self) -> Option<usize> {
        None
    }

    /// The cell at fault, where that key holds a grid, counted from the top left of the drawing.
    fn cell(&self) -> Option<Pos> {
        None
    }
}

impl ConfigFault for Infallible {}

/// Which edition of a game's rules a config means. Any change of outcome is a new version, and
/// the old ones still replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct RulesVersion(pub u16);

impl RulesVersion {
    /// The first edition, which is what a file with no version means.
    pub const FIRST: Self = Self(1);

    /// Checks that a game whose newest edition is `latest` knows this one.
    ///
    /// # Errors
    /// If it does not.
    pub fn check(self, latest: Self) -> Result<(), UnknownRules> {
        let known = (Self::FIRST..=latest).contains(&self);
        if known { Ok(()) } else { Err(UnknownRules { found: self.0, latest: latest.0 }) }
    }
}

impl Default for RulesVersion {
    fn default() -> Self {
        Self::FIRST
    }
}

/// The version of a config whose other keys cannot be read.
#[cfg(any(feature = "json", feature = "levels"))]
#[derive(serde::Serialize, serde::Deserialize)]
pub(crate) struct RulesOnly {
    pub rules: RulesVersion,
}

/// A config asks for rules that this release does not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("rules version {found} is unknown (the newest here is {latest}); use a newer release")]
pub struct UnknownRules {
    found: u16,
    latest: u16,
}

/// A level's place in its campaign, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct LevelNumber(NonZeroU16);

impl LevelNumber {
    /// Level 1.
    pub const FIRST: Self = Self(NonZeroU16::MIN);

    /// The level of that number, unless it is 0.
    pub fn new(number: u16) -> Option<Self> {
        NonZeroU16::new(number).map(Self)
    }

    /// The number.
    pub const fn get(self) -> u16 {
        self.0.get()
    }

    /// The level after this one, whether or not a campaign has it.
    #[must_use]
    pub const fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }

    /// The level before this one.
    pub fn previous(self) -> Option<Self> {
        Self::new(self.get() - 1)
    }
}

impl fmt::Display for LevelNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The name of a level: one short line of plain text, safe to print.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "String"))]
pub struct LevelName(String);

impl LevelName {
    /// The most characters that a name may have.
    pub const MAX_CHARS: usize = 60;

    /// The name as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for LevelName {
    type Err = LevelNameError;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        if name.chars().count() > Self::MAX_CHARS {
            Err(LevelNameError::TooLong)
        } else if name.contains(text::is_control) {
            Err(LevelNameError::ControlCode)
        } else {
            Ok(Self(name.trim().into()))
        }
    }
}

impl TryFrom<String> for LevelName {
    type Error = LevelNameError;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        name.parse()
    }
}

impl fmt::Display for LevelName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// Why a text cannot be a [`LevelName`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LevelNameError {
    /// It is longer than [`LevelName::MAX_CHARS`].
    #[error("the name is longer than {} characters; shorten it", LevelName::MAX_CHARS)]
    TooLong,
    /// It holds a line break, an escape or the like.
    #[error("the name holds a control code; use plain text on one line")]
    ControlCode,
}
