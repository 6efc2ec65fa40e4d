//! A game's settings: its mode, its level file and its replay's header.

mod check;
mod error;
mod puzzle;

use alloc::string::{String, ToString};
use core::ops::RangeInclusive;

use grid_core::{GameConfig, LevelName, LevelNumber, ReplayFormat, RulesVersion, Size};

use crate::{Board, Goal, Handling, Mode, Piece, Queue, gravity};
pub use error::ConfigError;

const LATEST_RULES: RulesVersion = RulesVersion::FIRST;

/// A game's settings: a mode, a level file and a replay's header, all in one.
///
/// ```
/// # use tetris::{Config, Game, Mode, Size, Tetris};
/// let board = "X...XX
///              XX.XXX".parse()?;
/// let game = Tetris::new(&Config::new(Mode::Zen).with_board(&board), 1)?;
/// assert_eq!((game.size(), game.board()), (Size::new(6, 20), &board));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields, rename_all = "kebab-case"))]
#[non_exhaustive]
pub struct Config {
    #[cfg_attr(feature = "serde", serde(default))]
    rules: RulesVersion,
    #[cfg_attr(feature = "serde", serde(default = "level_file_mode"))]
    mode: Mode,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    level: Option<LevelNumber>,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    name: Option<LevelName>,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    size: Option<Size>,
    start_level: u32,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    goal: Option<Goal>,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    queue: Option<Queue>,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "core::ops::Not::not"))]
    then_bags: bool,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    hold: Option<Piece>,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "is_true"))]
    can_hold: bool,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    grid: Option<String>,
    handling: Handling,
}

/// A file with no mode is a board to practise on.
#[cfg(feature = "serde")]
const fn level_file_mode() -> Mode {
    Mode::Zen
}

#[cfg(feature = "serde")]
const fn is_true(flag: &bool) -> bool {
    *flag
}

impl Config {
    /// The well of a config with neither a size nor a grid.
    pub const DEFAULT_SIZE: Size = Board::USUAL_SIZE;
    /// What [`start_level`](Self::start_level) may be. At the last, pieces fall at once.
    pub const START_LEVELS: RangeInclusive<u32> = 1..=gravity::INSTANT_LEVEL;

    /// A mode in an empty well of 10×20, from level 1, with the default handling.
    pub const fn new(mode: Mode) -> Self {
        Self {
            rules: LATEST_RULES,
            mode,
            level: None,
            name: None,
            size: None,
            start_level: 1,
            goal: None,
            queue: None,
            then_bags: false,
            hold: None,
            can_hold: true,
            grid: None,
            handling: Handling::new(),
        }
    }

    /// The mode.
    pub const fn mode(&self) -> Mode {
        self.mode
    }

    /// The edition of the rules.
    pub const fn rules(&self) -> RulesVersion {
        self.rules
    }

    /// The visible well, if one was set. Otherwise a game's [`size`](crate::Tetris::size) is 10×20,
    /// or as much as the starting board needs.
    pub const fn size(&self) -> Option<Size> {
        self.size
    }

    /// The level at the start. `classic` has no levels.
    pub const fn start_level(&self) -> u32 {
        self.start_level
    }

    /// The starting board, as text or as a fumen, if there is one.
    pub fn grid(&self) -> Option<&str> {
        self.grid.as_deref()
    }

    /// How held keys act.
    pub const fn handling(&self) -> Handling {
        self.handling
    }

    /// Sets the mode, and keeps all else.
    #[must_use]
    pub fn with_mode(self, mode: Mode) -> Self {
        Self { mode, ..self }
    }

    /// Sets the [`level`](GameConfig::level), to a number or to `None`. It changes no rule.
    #[must_use]
    pub fn with_level(self, level: impl Into<Option<LevelNumber>>) -> Self {
        Self { level: level.into(), ..self }
    }

    /// Sets the [`name`](GameConfig::name).
    #[must_use]
    pub fn with_name(self, name: LevelName) -> Self {
        Self { name: Some(name), ..self }
    }

    /// Removes the name.
    #[must_use]
    pub fn without_name(self) -> Self {
        Self { name: None, ..self }
    }

    /// Sets the visible well, from [`Board::MIN_SIZE`] to [`Board::MAX_SIZE`].
    #[must_use]
    pub fn with_size(self, size: Size) -> Self {
        Self { size: Some(size), ..self }
    }

    /// Leaves the size of the well to the starting board.
    #[must_use]
    pub fn without_size(self) -> Self {
        Self { size: None, ..self }
    }

    /// Sets the level at the start, one of [`START_LEVELS`](Self::START_LEVELS).
    #[must_use]
    pub fn with_start_level(self, start_level: u32) -> Self {
        Self { start_level, ..self }
    }

    /// Starts from a board, less any full rows, in a well that fits it. Any size set before is
    /// dropped. `dig` cannot start from a board.
    #[must_use]
    pub fn with_board(self, board: &Board) -> Self {
        self.with_grid(board.to_string())
    }

    /// As [`with_board`](Self::with_board), with the board as text or as a fumen.
    #[must_use]
    pub fn with_grid(self, grid: impl Into<String>) -> Self {
        Self { grid: Some(grid.into()), size: None, ..self }
    }

    /// Starts from an empty well.
    #[must_use]
    pub fn without_grid(self) -> Self {
        Self { grid: None, ..self }
    }

    /// Sets how held keys act.
    #[must_use]
    pub fn with_handling(self, handling: Handling) -> Self {
        Self { handling, ..self }
    }
}

impl Default for Config {
    fn default() -> Self {
        Self::new(Mode::Classic)
    }
}

impl GameConfig for Config {
    fn mode_name(&self) -> &'static str {
        grid_core::Named::name(self.mode)
    }

    fn level(&self) -> Option<LevelNumber> {
        self.level
    }

    fn name(&self) -> Option<&LevelName> {
        self.name.as_ref()
    }

    fn replay_format(&self) -> ReplayFormat {
        let fits_first_format = self.mode.fits_first_format()
            && self.handling.fits_first_format()
            && self.level.is_none()
            && !self.has_puzzle_keys();
        if fits_first_format { ReplayFormat::V1 } else { ReplayFormat::V2 }
    }
}
