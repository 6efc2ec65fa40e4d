//! Modes and levels.

mod cells;
mod error;
mod setup;

use alloc::string::String;

pub use error::ConfigError;
use grid_core::{GameConfig, LevelName, LevelNumber, Named, ReplayFormat, RulesVersion, Size};
pub(crate) use setup::Setup;

use crate::Goals;

grid_core::named_enum! {
    /// A way to play.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Mode: "mode" {
        /// Thirty swaps for the best score.
        #[default]
        Classic = "classic",
        /// Ninety seconds for the best score.
        Timed = "timed",
        /// No limit and no goal.
        Zen = "zen",
        /// A level with goals.
        Campaign = "campaign",
    }
}

/// What a game may use up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Limit {
    /// So many swaps, from 1 to 999.
    Moves(u16),
    /// So many seconds, from 1 to 3600.
    Seconds(u16),
}

/// The scores at which a win earns more than one star. In files it is `[two, three]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(from = "[u32; 2]", into = "[u32; 2]"))]
pub struct StarScores {
    /// The least score for two stars.
    pub two: u32,
    /// The least score for three stars.
    pub three: u32,
}

impl From<[u32; 2]> for StarScores {
    fn from([two, three]: [u32; 2]) -> Self {
        Self { two, three }
    }
}

impl From<StarScores> for [u32; 2] {
    fn from(scores: StarScores) -> Self {
        [scores.two, scores.three]
    }
}

/// A mode or a level. With serde it is also the level file and the header of a replay.
///
/// ```
/// # use match3::{Config, Game, Goals, Limit, Match3, Mode};
/// let level = Config::new(Mode::Campaign)
///     .with_kinds(4)
///     .with_limit(Limit::Moves(10))
///     .with_goals(Goals::default().with_jelly())
///     .with_grid(
///         ". ? ? ? .
///          ? ~ ~ ~ ?
///          ? ~ # ~ ?
///          ? ? ? ? ?",
///     );
/// assert_eq!(Match3::new(&level, 1)?.goals().next().unwrap().target, 5);
/// # Ok::<(), match3::ConfigError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default = "Config::blank_level", deny_unknown_fields))]
#[non_exhaustive]
pub struct Config {
    rules: RulesVersion,
    mode: Mode,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    level: Option<LevelNumber>,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    name: Option<LevelName>,
    kinds: u8,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    moves: Option<u16>,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    seconds: Option<u16>,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    stars: Option<StarScores>,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "core::ops::Not::not"))]
    wasabi: bool,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    size: Option<Size>,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    grid: Option<String>,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Goals::is_empty"))]
    goal: Goals,
}

impl Config {
    /// The size of a board with neither a size nor a grid.
    pub const DEFAULT_SIZE: Size = Size::new(7, 9);

    /// The preset of a mode. That of [`Mode::Campaign`] is a plain board with a score to reach.
    pub fn new(mode: Mode) -> Self {
        let blank = Self { mode, ..Self::blank_level() };
        match mode {
            Mode::Campaign => blank
                .with_goals(Goals::default().with_score(5_000))
                .with_stars(StarScores { two: 12_000, three: 18_000 }),
            _ => blank,
        }
    }

    /// What a level file with no keys means.
    fn blank_level() -> Self {
        Self {
            rules: RulesVersion::FIRST,
            mode: Mode::Campaign,
            level: None,
            name: None,
            kinds: 6,
            moves: None,
            seconds: None,
            stars: None,
            wasabi: false,
            size: None,
            grid: None,
            goal: Goals::default(),
        }
    }

    /// The edition of the rules.
    pub fn rules(&self) -> RulesVersion {
        self.rules
    }

    /// The mode.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// How many kinds of tile there are.
    pub fn kinds(&self) -> u8 {
        self.kinds
    }

    /// The limit that was set, or else that of the mode.
    pub fn limit(&self) -> Option<Limit> {
        let of_mode = match self.mode {
            Mode::Classic | Mode::Campaign => Some(Limit::Moves(30)),
            Mode::Timed => Some(Limit::Seconds(90)),
            Mode::Zen => None,
        };
        self.moves.map(Limit::Moves).or(self.seconds.map(Limit::Seconds)).or(of_mode)
    }

    /// The scores for two and three stars. Without them, a win earns one.
    pub fn stars(&self) -> Option<StarScores> {
        self.stars
    }

    /// The size of a plain board, if one was set. A game's own is [`Match3::size`](crate::Match3::size).
    ///
    /// ```
    /// # use match3::{Config, Size};
    /// let plain = Config::default().with_size(Size::new(9, 9));
    /// assert_eq!(plain.size(), Some(Size::new(9, 9)));
    /// assert_eq!(plain.with_grid("????").size(), None);
    /// ```
    pub fn size(&self) -> Option<Size> {
        self.size
    }

    /// The board, if it is drawn.
    pub fn grid(&self) -> Option<&str> {
        self.grid.as_deref()
    }

    /// Whether the grid may hold [wasabi](Self::with_wasabi).
    pub fn wasabi(&self) -> bool {
        self.wasabi
    }

    /// What wins. With no goals, reaching the limit does.
    pub fn goals(&self) -> &Goals {
        &self.goal
    }

    /// Sets the name.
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
    /// # use match3::{Config, GameConfig, LevelNumber};
    /// let first = Config::default().with_level(LevelNumber::FIRST);
    /// assert_eq!(first.level(), Some(LevelNumber::FIRST));
    /// assert_eq!(first.with_level(None), Config::default());
    /// ```
    #[must_use]
    pub fn with_level(self, level: impl Into<Option<LevelNumber>>) -> Self {
        Self { level: level.into(), ..self }
    }

    /// Sets how many kinds of tile there are, from 3 to 8.
    #[must_use]
    pub fn with_kinds(self, kinds: u8) -> Self {
        Self { kinds, ..self }
    }

    /// Sets the limit.
    #[must_use]
    pub fn with_limit(self, limit: Limit) -> Self {
        match limit {
            Limit::Moves(moves) => Self { moves: Some(moves), seconds: None, ..self },
            Limit::Seconds(seconds) => Self { moves: None, seconds: Some(seconds), ..self },
        }
    }

    /// Goes back to the limit of the mode.
    #[must_use]
    pub fn without_limit(self) -> Self {
        Self { moves: None, seconds: None, ..self }
    }

    /// Sets the scores for two and three stars.
    #[must_use]
    pub fn with_stars(self, stars: StarScores) -> Self {
        Self { stars: Some(stars), ..self }
    }

    /// Removes the scores for stars, so that a win earns one.
    #[must_use]
    pub fn without_stars(self) -> Self {
        Self { stars: None, ..self }
    }

    /// Makes the board a plain rectangle, up to 16×16.
    #[must_use]
    pub fn with_size(self, size: Size) -> Self {
        Self { size: Some(size), grid: None, ..self }
    }

    /// Draws the board, as [board text](grid_core::board_text).
    ///
    /// | Symbol | Cell |
    /// |---|---|
    /// | `?` | a tile that is dealt |
    /// | `.` | a hole |
    /// | `_` | a cell that starts empty, where crates or locks keep tiles out |
    /// | `A` to `H`, or `1` to `8` | a tile of that kind |
    /// | `A-`, `A\|`, `A+`, `*` | a tile striped along its row or column, a wrapped one, a bomb |
    /// | `#`, `##`, `###` | a crate of so many layers |
    /// | `W` | wasabi, if it is [turned on](Self::with_wasabi) |
    /// | `@` | an ingredient |
    /// | `!` after a tile, or alone | a lock |
    /// | `~` or `~~` after anything but a hole, or alone | jelly of so many layers |
    #[must_use]
    pub fn with_grid(self, grid: impl Into<String>) -> Self {
        Self { size: None, grid: Some(grid.into()), ..self }
    }

    /// Turns wasabi on or off. It is drawn as `W`, breaks like a crate of one layer, and spreads
    /// to a neighbour after every move that clears none of it.
    ///
    /// ```
    /// # use match3::{Action, Config, Game, Match3, Pos};
    /// let level = Config::default().with_wasabi(true).with_grid(
    ///     "A A B A . W ?
    ///      ? ? ? ? . ? ?
    ///      ? ? ? ? . ? ?",
    /// );
    /// let mut game = Match3::new(&level, 1)?;
    /// game.apply(Action::Swap(Pos::new(3, 0), Pos::new(2, 0)), &mut ())?;
    /// assert_eq!(game.view().to_string().matches('W').count(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_wasabi(self, wasabi: bool) -> Self {
        Self { wasabi, ..self }
    }

    /// Sets what wins.
    #[must_use]
    pub fn with_goals(self, goals: Goals) -> Self {
        Self { goal: goals, ..self }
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
        if self.wasabi || self.goal.wasabi { ReplayFormat::V2 } else { ReplayFormat::V1 }
    }
}
