//! An arena's settings.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use grid_core::{
    Direction, GameConfig, LevelName, LevelNumber, Millis, Named, Pos, RulesVersion, Size,
    matches::{MatchConfig, Seat, SeatCountError},
};

use super::{ArenaConfigError, Map};
use crate::{
    Board, Config, ConfigError, Speed,
    config::{MOVE_MILLIS, SEGMENTS, check_ranges},
};

const LATEST_RULES: RulesVersion = RulesVersion::FIRST;
const FOODS: RangeInclusive<u32> = 0..=32;
const CLOSING_MOVES: RangeInclusive<u32> = 1..=10_000;

/// The seats, the map and the pace of an [`Arena`](super::Arena), which checks them.
///
/// ```
/// # use snake::{Config, Game, Size, arena::{Arena, ArenaConfig}};
/// let own = Config::default().with_size(Size::new(32, 18));
/// assert_eq!(Arena::new(&ArenaConfig::new(6).with_own_level(own), 1)?.snakes().len(), 6);
/// assert!(Arena::new(&ArenaConfig::new(7), 1).is_err());
/// # Ok::<(), snake::arena::ArenaConfigError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields, rename_all = "kebab-case"))]
pub struct ArenaConfig {
    rules: RulesVersion,
    seats: usize,
    map: Map,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    level: Option<Config>,
    #[cfg_attr(feature = "serde", serde(rename = "move-ms"))]
    move_time: Millis,
    length: u16,
    growth: u16,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    foods: Option<u16>,
    close_after: u16,
    close_every: u16,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    places: Vec<Place>,
}

/// Where one seat's snake starts. Its body lies straight behind its head.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[non_exhaustive]
pub struct Place {
    /// The cell of its head.
    pub head: Pos,
    /// The way that it goes.
    pub facing: Direction,
    /// Its segments, from 1 to 32.
    pub length: u16,
}

impl Place {
    /// A snake of this length with its head on a cell.
    pub const fn new(head: Pos, facing: Direction, length: u16) -> Self {
        Self { head, facing, length }
    }
}

impl ArenaConfig {
    /// How many seats an arena can have.
    pub const SEATS: RangeInclusive<usize> = 2..=Seat::MOST;
    /// The smallest map.
    pub const MIN_SIZE: Size = Size::new(8, 8);
    /// The largest map.
    pub const MAX_SIZE: Size = Size::new(64, 64);

    /// So many seats on the open [`Map::Lawn`], at normal speed.
    pub fn new(seats: usize) -> Self {
        Self {
            rules: RulesVersion::FIRST,
            seats,
            map: Map::default(),
            level: None,
            move_time: Speed::Normal.move_time(),
            length: 3,
            growth: 1,
            foods: None,
            close_after: 320,
            close_every: 36,
            places: Vec::new(),
        }
    }

    /// The built-in map, unless it plays on a [level](Self::own_level).
    pub fn map(&self) -> Option<Map> {
        self.level.is_none().then_some(self.map)
    }

    /// The level whose board it plays on, if it is not a built-in map.
    pub fn own_level(&self) -> Option<&Config> {
        self.level.as_ref()
    }

    /// The time from one move to the next.
    pub fn move_time(&self) -> Millis {
        self.move_time
    }

    /// The name of the [`move_time`](Self::move_time), if it has one.
    pub fn speed(&self) -> Option<Speed> {
        Speed::ALL.iter().copied().find(|speed| speed.move_time() == self.move_time)
    }

    /// Each snake's length at the start, unless it has a [`Place`].
    pub fn length(&self) -> u16 {
        self.length
    }

    /// How many segments a food gives.
    pub fn growth(&self) -> u16 {
        self.growth
    }

    /// Fresh food appears while the board has fewer foods than this.
    pub fn foods(&self) -> usize {
        self.foods.map_or(self.seats, usize::from)
    }

    /// The move with which the first ring of cells closes, and the moves from each to the next.
    pub fn closing(&self) -> (u16, u16) {
        (self.close_after, self.close_every)
    }

    /// Each seat's start. With none, the arena finds starts and the seed deals them.
    pub fn places(&self) -> &[Place] {
        &self.places
    }

    /// Sets the number of seats.
    #[must_use]
    pub fn with_seats(self, seats: usize) -> Self {
        Self { seats, ..self }
    }

    /// Plays on a built-in map, in place of any level.
    #[must_use]
    pub fn with_map(self, map: Map) -> Self {
        Self { map, level: None, ..self }
    }

    /// Plays on the board of a solo mode or level, at its pace. Its start, target, bonus and other
    /// numbers mean nothing here.
    #[must_use]
    pub fn with_own_level(self, level: Config) -> Self {
        Self { map: Map::default(), move_time: level.move_time(), level: Some(level), ..self }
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

    /// Starts each snake with this many segments, from 1 to 32.
    #[must_use]
    pub fn with_length(self, length: u16) -> Self {
        Self { length, ..self }
    }

    /// Gives this many segments for a food, from 1 to 32, one with each move that follows.
    #[must_use]
    pub fn with_growth(self, growth: u16) -> Self {
        Self { growth, ..self }
    }

    /// Keeps this many foods on the board, from 0 to 32, in place of one for each seat.
    #[must_use]
    pub fn with_foods(self, foods: u16) -> Self {
        Self { foods: Some(foods), ..self }
    }

    /// Closes the outermost ring of cells with the move `after`, and another `every` so many
    /// moves. Each is from 1 to 10,000.
    #[must_use]
    pub fn with_closing(self, after: u16, every: u16) -> Self {
        Self { close_after: after, close_every: every, ..self }
    }

    /// Gives each seat, in order, its start.
    #[must_use]
    pub fn with_places(self, places: impl IntoIterator<Item = Place>) -> Self {
        Self { places: places.into_iter().collect(), ..self }
    }

    pub(super) fn check_numbers(&self) -> Result<(), ArenaConfigError> {
        self.rules.check(LATEST_RULES).map_err(ConfigError::from)?;
        SeatCountError::check(self.seats, Self::SEATS)?;
        let (seats, places) = (self.seats, self.places.len());
        if places != 0 && places != seats {
            return Err(ArenaConfigError::PlaceCount { seats, places });
        }
        let numbers = [
            ("move-ms", Some(self.move_time.0.into()), MOVE_MILLIS),
            ("length", Some(self.length.into()), SEGMENTS),
            ("growth", Some(self.growth.into()), SEGMENTS),
            ("foods", self.foods.map(u32::from), FOODS),
            ("close-after", Some(self.close_after.into()), CLOSING_MOVES),
            ("close-every", Some(self.close_every.into()), CLOSING_MOVES),
        ];
        let lengths =
            self.places.iter().map(|place| ("places.length", Some(place.length.into()), SEGMENTS));
        Ok(check_ranges(numbers.into_iter().chain(lengths))?)
    }

    pub(super) fn board(&self) -> Result<Board, ArenaConfigError> {
        let Some(level) = &self.level else { return Ok(self.map.level().board()?) };
        level.check_numbers()?;
        // Reading the cells is cheap; working out a board's exits is not.
        let (size, min, max) = (level.cells()?.size(), Self::MIN_SIZE, Self::MAX_SIZE);
        size.within(min, max).map_err(|_| ArenaConfigError::MapSize { size, min, max })?;
        Ok(level.board()?)
    }
}

impl Default for ArenaConfig {
    fn default() -> Self {
        Self::new(2)
    }
}

impl GameConfig for ArenaConfig {
    fn mode_name(&self) -> &'static str {
        "arena"
    }

    fn level(&self) -> Option<LevelNumber> {
        self.level.as_ref()?.level()
    }

    fn name(&self) -> Option<&LevelName> {
        self.level.as_ref()?.name()
    }
}

impl MatchConfig for ArenaConfig {
    fn seats(&self) -> usize {
        self.seats
    }
}
