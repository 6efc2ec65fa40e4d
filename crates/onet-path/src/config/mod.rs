//! The settings of a game: its mode, its level file and its replay's header.

mod cells;
mod error;
#[cfg(feature = "serde")]
mod file;
mod layout;
mod mode;

use alloc::{string::String, vec::Vec};

pub use cells::LevelCell;
pub use error::ConfigError;
use grid_core::{GameConfig, LevelName, LevelNumber, Named, ReplayFormat, RulesVersion, Size};
pub(crate) use layout::Layout;
pub use mode::Mode;

use crate::{Difficulty, Shift};

/// The settings of a game. [`Onet::new`](crate::Game::new) checks them.
///
/// In a level file each setting is a key with the name of its getter, in kebab case. A missing key
/// keeps the value of the mode. The usual mode is `campaign`, which sets no clock and no limit.
///
/// ```
/// # use onet_path::{Config, Game, Mode, Onet, Shift, Size};
/// let config = Config::new(Mode::Zen).with_size(Size::new(16, 9)).with_shift(Shift::Down);
/// assert_eq!(Onet::new(&config, 7)?.tiles_left(), 144);
/// # Ok::<(), onet_path::ConfigError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case", from = "file::ConfigFile"))]
#[non_exhaustive]
pub struct Config {
    rules: RulesVersion,
    mode: Mode,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    level: Option<LevelNumber>,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    name: Option<LevelName>,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    size: Option<Size>,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    grid: Option<String>,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    kinds: Option<u8>,
    margin: bool,
    difficulty: Difficulty,
    shift: Shift,
    later_shifts: Vec<Shift>,
    #[cfg_attr(feature = "serde", serde(serialize_with = "file::write_allowance"))]
    seconds: Option<u16>,
    seconds_per_pair: u8,
    points_per_second: u8,
    #[cfg_attr(feature = "serde", serde(serialize_with = "file::write_allowance"))]
    hints: Option<u8>,
    #[cfg_attr(feature = "serde", serde(serialize_with = "file::write_allowance"))]
    shuffles: Option<u8>,
    free_reshuffle: bool,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "core::ops::Not::not"))]
    stones: bool,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "core::ops::Not::not"))]
    streak: bool,
}

impl Config {
    /// The size of a board with neither a size nor a grid.
    pub const DEFAULT_SIZE: Size = Size::new(8, 8);
    /// The most stages that a game may have.
    pub const MAX_STAGES: u8 = 32;
    const LATEST_RULES: RulesVersion = RulesVersion::FIRST;

    /// What an empty level file means. These values are part of the file format.
    fn blank() -> Self {
        Self {
            rules: RulesVersion::FIRST,
            mode: Mode::Campaign,
            level: None,
            name: None,
            size: None,
            grid: None,
            kinds: None,
            margin: true,
            difficulty: Difficulty::Normal,
            shift: Shift::None,
            later_shifts: Vec::new(),
            seconds: None,
            seconds_per_pair: 0,
            points_per_second: 0,
            hints: None,
            shuffles: None,
            free_reshuffle: false,
            stones: false,
            streak: false,
        }
    }

    /// Checks every setting, and returns the tiles that each stage starts with.
    pub(crate) fn check(&self) -> Result<Layout, ConfigError> {
        self.rules.check(Self::LATEST_RULES)?;
        if self.seconds == Some(0) {
            return Err(ConfigError::NoTime);
        }
        if self.later_shifts.len() >= Self::MAX_STAGES.into() {
            return Err(ConfigError::TooManyStages);
        }
        Layout::of(self)
    }

    /// The edition of the rules.
    pub fn rules(&self) -> RulesVersion {
        self.rules
    }

    /// The mode that the game is listed under. The other settings alone decide how it plays.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// The size of a board that is filled with tiles, if one was set.
    pub fn size(&self) -> Option<Size> {
        self.size
    }

    /// The drawing of a shaped layout, where `?` is a tile to be dealt and `.` an empty cell; or
    /// of a fixed board, with a letter or number for each tile. With
    /// [`stones`](Self::stones), either may have `#`.
    pub fn grid(&self) -> Option<&str> {
        self.grid.as_deref()
    }

    /// The number of kinds to deal. `None` is one for every four tiles, and at most 42.
    pub fn kinds(&self) -> Option<u8> {
        self.kinds
    }

    /// Whether paths may leave the board by one cell.
    pub fn margin(&self) -> bool {
        self.margin
    }

    /// How well deals and reshuffles hide their solution.
    pub fn difficulty(&self) -> Difficulty {
        self.difficulty
    }

    /// The shift of the first stage.
    pub fn shift(&self) -> Shift {
        self.shift
    }

    /// The shift of each further stage. A stage has a new board and a full clock.
    pub fn later_shifts(&self) -> &[Shift] {
        &self.later_shifts
    }

    /// The time for each stage; `None` is no clock.
    pub fn seconds(&self) -> Option<u16> {
        self.seconds
    }

    /// The time that a pair wins back, up to a full clock.
    pub fn seconds_per_pair(&self) -> u8 {
        self.seconds_per_pair
    }

    /// The points for each whole second that is left when a stage is cleared.
    pub fn points_per_second(&self) -> u8 {
        self.points_per_second
    }

    /// The hints for the whole game; `None` is no limit.
    pub fn hints(&self) -> Option<u8> {
        self.hints
    }

    /// The shuffles for the whole game; `None` is no limit but
    /// [`Onet::MAX_SHUFFLES`](crate::Onet::MAX_SHUFFLES).
    pub fn shuffles(&self) -> Option<u8> {
        self.shuffles
    }

    /// Whether a board with no move is reshuffled without costing a shuffle.
    pub fn free_reshuffle(&self) -> bool {
        self.free_reshuffle
    }

    /// Whether the grid has [stones](crate::Board::with_stones), drawn as `#`.
    pub fn stones(&self) -> bool {
        self.stones
    }

    /// Whether quick pairs build a [`Streak`](crate::Streak) that multiplies their points.
    pub fn streak(&self) -> bool {
        self.streak
    }

    /// Sets the [`name`](GameConfig::name).
    ///
    /// ```
    /// # use onet_path::{Config, GameConfig};
    /// let config = Config::default().with_name("Heart".parse()?);
    /// assert_eq!(config.name().map(|name| name.as_str()), Some("Heart"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_name(self, name: LevelName) -> Self {
        Self { name: Some(name), ..self }
    }

    /// Removes the [`name`](GameConfig::name).
    #[must_use]
    pub fn without_name(self) -> Self {
        Self { name: None, ..self }
    }

    /// Sets the [`level`](GameConfig::level), to a number or to `None`. It changes no rule.
    ///
    /// ```
    /// # use onet_path::{Config, GameConfig, LevelNumber};
    /// let first = Config::default().with_level(LevelNumber::FIRST);
    /// assert_eq!(first.level(), Some(LevelNumber::FIRST));
    /// assert_eq!(first.with_level(None), Config::default());
    /// ```
    #[must_use]
    pub fn with_level(self, level: impl Into<Option<LevelNumber>>) -> Self {
        Self { level: level.into(), ..self }
    }

    /// Sets [`size`](Self::size), in place of any grid and its stones.
    #[must_use]
    pub fn with_size(self, size: Size) -> Self {
        Self { size: Some(size), grid: None, stones: false, ..self }
    }

    /// Sets [`grid`](Self::grid), in place of any size and number of kinds.
    #[must_use]
    pub fn with_grid(self, grid: impl Into<String>) -> Self {
        Self { grid: Some(grid.into()), size: None, kinds: None, ..self }
    }

    /// Sets [`kinds`](Self::kinds), to a number or to `None`.
    #[must_use]
    pub fn with_kinds(self, kinds: impl Into<Option<u8>>) -> Self {
        Self { kinds: kinds.into(), ..self }
    }

    /// Sets [`margin`](Self::margin).
    #[must_use]
    pub fn with_margin(self, margin: bool) -> Self {
        Self { margin, ..self }
    }

    /// Sets [`difficulty`](Self::difficulty).
    #[must_use]
    pub fn with_difficulty(self, difficulty: Difficulty) -> Self {
        Self { difficulty, ..self }
    }

    /// Sets [`shift`](Self::shift).
    #[must_use]
    pub fn with_shift(self, shift: Shift) -> Self {
        Self { shift, ..self }
    }

    /// Sets [`later_shifts`](Self::later_shifts).
    #[must_use]
    pub fn with_later_shifts(self, shifts: &[Shift]) -> Self {
        Self { later_shifts: shifts.into(), ..self }
    }

    /// Sets [`seconds`](Self::seconds), to a number or to `None`.
    #[must_use]
    pub fn with_seconds(self, seconds: impl Into<Option<u16>>) -> Self {
        Self { seconds: seconds.into(), ..self }
    }

    /// Sets [`seconds_per_pair`](Self::seconds_per_pair).
    #[must_use]
    pub fn with_seconds_per_pair(self, seconds_per_pair: u8) -> Self {
        Self { seconds_per_pair, ..self }
    }

    /// Sets [`points_per_second`](Self::points_per_second).
    #[must_use]
    pub fn with_points_per_second(self, points_per_second: u8) -> Self {
        Self { points_per_second, ..self }
    }

    /// Sets [`hints`](Self::hints), to a number or to `None`.
    #[must_use]
    pub fn with_hints(self, hints: impl Into<Option<u8>>) -> Self {
        Self { hints: hints.into(), ..self }
    }

    /// Sets [`shuffles`](Self::shuffles), to a number or to `None`.
    #[must_use]
    pub fn with_shuffles(self, shuffles: impl Into<Option<u8>>) -> Self {
        Self { shuffles: shuffles.into(), ..self }
    }

    /// Sets [`free_reshuffle`](Self::free_reshuffle).
    #[must_use]
    pub fn with_free_reshuffle(self, free_reshuffle: bool) -> Self {
        Self { free_reshuffle, ..self }
    }

    /// Sets [`stones`](Self::stones).
    #[must_use]
    pub fn with_stones(self, stones: bool) -> Self {
        Self { stones, ..self }
    }

    /// Sets [`streak`](Self::streak).
    #[must_use]
    pub fn with_streak(self, streak: bool) -> Self {
        Self { streak, ..self }
    }
}

impl Default for Config {
    fn default() -> Self {
        Self::new(Mode::Classic)
    }
}

impl GameConfig for Config {
    fn mode_name(&self) -> &'static str {
        self.mode.name()
    }

    fn level(&self) -> Option<LevelNumber> {
        self.level
    }

    fn name(&self) -> Option<&LevelName> {
        self.name.as_ref()
    }

    fn replay_format(&self) -> ReplayFormat {
        if self.stones || self.streak { ReplayFormat::V2 } else { ReplayFormat::V1 }
    }
}
