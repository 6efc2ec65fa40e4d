//! A game's settings: its mode, its map file and its replay's header.

mod cells;
mod check;
mod choices;
#[cfg(feature = "serde")]
mod file;
mod target;

use alloc::string::String;

use grid_core::{
    GameConfig, LevelName, LevelNumber, Millis, Named, ReplayFormat, RulesVersion, Size,
};

use crate::{BonusRule, Wrap};
pub use check::ConfigError;
pub(crate) use check::{MOVE_MILLIS, SEGMENTS, check_ranges};
pub use choices::{Mode, Speed, TailRule};
use target::Target;

/// A mode or a map. [`Snake::new`](crate::Game::new) checks it.
///
/// ```
/// # use snake::{Config, Game, Mode, Snake, Speed};
/// let config = Config::new(Mode::Campaign).with_speed(Speed::Fast).with_target(5).with_grid("
///     ........
///     ..>..#..
///     ........
/// ");
/// assert_eq!(Snake::new(&config, 1)?.length(), 3);
/// # Ok::<(), snake::ConfigError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(from = "file::ConfigFile"))]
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
    wrap: Wrap,
    #[cfg_attr(feature = "serde", serde(rename = "move-ms"))]
    move_time: Millis,
    length: u16,
    growth: u16,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "is_one"))]
    foods: u16,
    tail: TailRule,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    target: Option<Target>,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    par: Option<u32>,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    grid: Option<String>,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    bonus: Option<BonusRule>,
}

impl Config {
    /// The board of a config with neither a size nor a grid.
    pub const DEFAULT_SIZE: Size = Size::new(30, 30);

    /// The preset of a mode.
    pub fn new(mode: Mode) -> Self {
        let classic = Self {
            rules: RulesVersion::FIRST,
            mode,
            level: None,
            name: None,
            size: None,
            wrap: Wrap::None,
            move_time: Speed::Normal.move_time(),
            length: 3,
            growth: 1,
            foods: 1,
            tail: TailRule::Safe,
            target: None,
            par: None,
            grid: None,
            bonus: None,
        };
        match mode {
            Mode::Classic => classic,
            Mode::Wrap => classic.with_wrap(Wrap::Both),
            Mode::Campaign => classic.with_target(10),
            Mode::Strict => classic.with_length(1).with_tail(TailRule::Fatal),
        }
    }

    /// The mode.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// The edition of the rules.
    pub fn rules(&self) -> RulesVersion {
        self.rules
    }

    /// The size that was asked for, if one was. A game's own is that of its
    /// [`board`](crate::Snake::board).
    pub fn size(&self) -> Option<Size> {
        self.size
    }

    /// The map as text, unless the board is open.
    pub fn grid(&self) -> Option<&str> {
        self.grid.as_deref()
    }

    /// Which edges are joined.
    pub fn wrap(&self) -> Wrap {
        self.wrap
    }

    /// The time from one move to the next.
    pub fn move_time(&self) -> Millis {
        self.move_time
    }

    /// The name of the [`move_time`](Self::move_time), if it has one.
    pub fn speed(&self) -> Option<Speed> {
        Speed::ALL.iter().copied().find(|speed| speed.move_time() == self.move_time)
    }

    /// The snake's length at the start.
    pub fn length(&self) -> u16 {
        self.length
    }

    /// How many segments a food gives.
    pub fn growth(&self) -> u16 {
        self.growth
    }

    /// How many foods, or apples, lie on the board at once.
    pub fn foods(&self) -> u16 {
        self.foods
    }

    /// Whether the head may take the cell that the tail is leaving.
    pub fn tail(&self) -> TailRule {
        self.tail
    }

    /// The score that wins. With none, only a full board does.
    pub fn target(&self) -> Option<u32> {
        let Target::Score(score) = self.target? else { return None };
        Some(score)
    }

    /// The most moves for three [`stars`](crate::Snake::stars).
    pub fn par(&self) -> Option<u32> {
        self.par
    }

    /// The bonus food, if there is any.
    pub fn bonus(&self) -> Option<BonusRule> {
        self.bonus
    }

    /// Names the map.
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
    /// # use snake::{Config, GameConfig, LevelNumber};
    /// let first = Config::default().with_level(LevelNumber::FIRST);
    /// assert_eq!(first.level(), Some(LevelNumber::FIRST));
    /// assert_eq!(first.with_level(None), Config::default());
    /// ```
    #[must_use]
    pub fn with_level(self, level: impl Into<Option<LevelNumber>>) -> Self {
        Self { level: level.into(), ..self }
    }

    /// Plays on an open board of this size, up to 256x256, in place of any grid.
    #[must_use]
    pub fn with_size(self, size: Size) -> Self {
        Self { size: Some(size), grid: None, ..self }
    }

    /// Plays on this map, drawn as for [`Board`](crate::Board), in place of any size.
    #[must_use]
    pub fn with_grid(self, grid: impl Into<String>) -> Self {
        Self { grid: Some(grid.into()), size: None, ..self }
    }

    /// Joins these edges.
    #[must_use]
    pub fn with_wrap(self, wrap: Wrap) -> Self {
        Self { wrap, ..self }
    }

    /// Sets the time from one move to the next, from 20 to 2,000 ms.
    #[must_use]
    pub fn with_move_time(self, move_time: Millis) -> Self {
        Self { move_time, ..self }
    }

    /// Sets the time from one move to the next by its name.
    #[must_use]
    pub fn with_speed(self, speed: Speed) -> Self {
        self.with_move_time(speed.move_time())
    }

    /// Starts with this many segments, from 1 to 32.
    #[must_use]
    pub fn with_length(self, length: u16) -> Self {
        Self { length, ..self }
    }

    /// Gives this many segments for a food, from 1 to 32: one at once, then one with each move.
    #[must_use]
    pub fn with_growth(self, growth: u16) -> Self {
        Self { growth, ..self }
    }

    /// Keeps this many foods on the board at once, from 1 to 32.
    #[must_use]
    pub fn with_foods(self, foods: u16) -> Self {
        Self { foods, ..self }
    }

    /// Says whether the head may take the cell that the tail is leaving.
    #[must_use]
    pub fn with_tail(self, tail: TailRule) -> Self {
        Self { tail, ..self }
    }

    /// Wins at this score.
    #[must_use]
    pub fn with_target(self, target: u32) -> Self {
        Self { target: Some(Target::Score(target)), ..self }
    }

    /// Removes the target, so that only a full board wins.
    #[must_use]
    pub fn without_target(self) -> Self {
        Self { target: Self::new(self.mode).target.map(|_| Target::Lifted), ..self }
    }

    /// Gives three stars for a win within this many moves.
    #[must_use]
    pub fn with_par(self, moves: u32) -> Self {
        Self { par: Some(moves), ..self }
    }

    /// Removes the par, so that every win earns three stars.
    #[must_use]
    pub fn without_par(self) -> Self {
        Self { par: None, ..self }
    }

    /// Adds bonus food.
    #[must_use]
    pub fn with_bonus(self, bonus: BonusRule) -> Self {
        Self { bonus: Some(bonus), ..self }
    }

    /// Removes the bonus food.
    #[must_use]
    pub fn without_bonus(self) -> Self {
        Self { bonus: None, ..self }
    }
}

#[cfg(feature = "serde")]
fn is_one(count: &u16) -> bool {
    *count == 1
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
        let is_new = self.foods != 1 || self.target == Some(Target::Lifted);
        if is_new { ReplayFormat::V2 } else { ReplayFormat::V1 }
    }
}
