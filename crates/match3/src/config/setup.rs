//! Checking a config, and turning it into what a game starts from.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use grid_core::{Grid, Pos, Rng, RulesVersion, board_text};

use super::{Config, ConfigError};
use crate::{
    Cell, Content, Goal, Kind, Tile,
    goal::Target,
    kind::MAX_KINDS,
    rules::{AnyField, Field},
    scan::{Bits, Spot, by_size},
};

const KINDS: RangeInclusive<u32> = 3..=MAX_KINDS as u32;
const MOVES: RangeInclusive<u32> = 1..=999;
const SECONDS: RangeInclusive<u32> = 1..=3_600;
const GOAL_COUNTS: RangeInclusive<u32> = 1..=u32::MAX;

/// What never changes in a game, and so is shared by its clones.
#[derive(Debug)]
pub(crate) struct Setup {
    pub config: Config,
    pub cells: Grid<Cell>,
    pub targets: Vec<Target>,
    /// The cells that are drawn empty, and are dealt no tile.
    gaps: Vec<Pos>,
    /// The field before the deal.
    drawn: AnyField,
}

impl Setup {
    /// The setup of a config.
    pub fn check(config: &Config) -> Result<Self, ConfigError> {
        config.check_numbers()?;
        let (cells, gaps) = config.checked_cells()?;
        let drawn = AnyField::drawn(&cells, config.kinds);
        let chained =
            by_size!(&drawn, field => field.kinds().links().cells().first().map(Spot::pos));
        if let Some(at) = chained {
            return Err(ConfigError::DrawnChain { line: config.line_of(at), at });
        }
        let targets = config.targets(&cells)?;
        Ok(Self { config: config.clone(), cells, targets, gaps, drawn })
    }

    /// The field that a game starts with.
    pub fn deal(&self, rng: &mut Rng) -> Result<AnyField, ConfigError> {
        Ok(by_size!(map &self.drawn, drawn => self.deal_on(drawn, rng)?))
    }

    fn deal_on<const N: usize>(
        &self,
        drawn: &Field<N>,
        rng: &mut Rng,
    ) -> Result<Field<N>, ConfigError> {
        let open =
            self.gaps.iter().fold(drawn.vacant(), |open, &at| open - Bits::only(Spot::at(at)));
        let field = drawn.dealt(open, rng).ok_or(ConfigError::NoMove)?;
        match field.fillable().first().map(Spot::pos) {
            Some(at) => Err(ConfigError::OpenGap { line: self.config.line_of(at), at }),
            None => Ok(field),
        }
    }
}

impl Config {
    fn check_numbers(&self) -> Result<(), ConfigError> {
        self.rules.check(RulesVersion::FIRST)?;
        in_range("kinds", self.kinds.into(), KINDS)?;
        self.moves.map(|moves| in_range("moves", moves.into(), MOVES)).transpose()?;
        self.seconds.map(|seconds| in_range("seconds", seconds.into(), SECONDS)).transpose()?;
        if self.moves.is_some() && self.seconds.is_some() {
            return Err(ConfigError::Conflict { key: "seconds", other: "moves" });
        }
        if self.stars.is_some_and(|stars| stars.three < stars.two) {
            return Err(ConfigError::StarsOutOfOrder);
        }
        Ok(())
    }

    /// The cells, and which of them are drawn empty.
    fn checked_cells(&self) -> Result<(Grid<Cell>, Vec<Pos>), ConfigError> {
        if self.grid.is_some() && self.size.is_some() {
            return Err(ConfigError::Conflict { key: "size", other: "grid" });
        }
        let drawn = self.cells()?;
        let is_gap = |&at: &Pos| drawn[at].content() == Content::Empty;
        let gaps = drawn.size().positions().filter(is_gap).collect();
        let mut cells = drawn.map(|cell| cell.before_the_deal());
        if cells.cells().iter().any(holds_ingredient) {
            mark_exits(&mut cells);
        }
        for (at, cell) in cells.iter() {
            if let Some(kind) = cell.tile.and_then(Tile::kind).filter(|&kind| !self.has(kind)) {
                return Err(ConfigError::DrawnKind { line: self.line_of(at), kind, at });
            }
            if cell.wasabi && !self.wasabi {
                return Err(ConfigError::WasabiIsOff { line: self.line_of(at), at });
            }
            if cell.exit && holds_ingredient(cell) {
                return Err(ConfigError::IngredientAtExit { line: self.line_of(at), at });
            }
        }
        Ok((cells, gaps))
    }

    fn targets(&self, cells: &Grid<Cell>) -> Result<Vec<Target>, ConfigError> {
        let total = |in_cell: fn(&Cell) -> u32, if_none| {
            Some(cells.cells().iter().map(in_cell).sum()).filter(|&sum| sum > 0).ok_or(if_none)
        };
        let mut targets = Vec::new();
        let mut ask = |goal, count| targets.push(Target { goal, count });
        if let Some(score) = self.goal.score {
            ask(Goal::Score, in_range("goal.score", score, GOAL_COUNTS)?);
        }
        if self.goal.jelly {
            ask(Goal::Jelly, total(|cell| cell.jelly_layers.into(), ConfigError::NoJelly)?);
        }
        if self.goal.ingredients {
            let count = total(|cell| holds_ingredient(cell).into(), ConfigError::NoIngredients)?;
            ask(Goal::Ingredients, count);
        }
        if self.goal.wasabi {
            ask(Goal::Wasabi, total(|cell| cell.wasabi.into(), ConfigError::NoWasabi)?);
        }
        for (&kind, &count) in &self.goal.collect {
            if !self.has(kind) {
                return Err(ConfigError::CollectedKind(kind));
            }
            ask(Goal::Collect(kind), in_range("goal.collect", count, GOAL_COUNTS)?);
        }
        Ok(targets)
    }

    fn has(&self, kind: Kind) -> bool {
        kind.get() <= self.kinds
    }

    /// The line of the grid that a cell is drawn on.
    fn line_of(&self, at: Pos) -> usize {
        self.grid().and_then(|grid| board_text::line_of(grid, at)).unwrap_or(1)
    }
}

fn in_range(key: &'static str, found: u32, range: RangeInclusive<u32>) -> Result<u32, ConfigError> {
    if range.contains(&found) {
        Ok(found)
    } else {
        Err(ConfigError::OutOfRange { key, found, min: *range.start(), max: *range.end() })
    }
}

fn holds_ingredient(cell: &Cell) -> bool {
    cell.tile == Some(Tile::Ingredient)
}

/// The lowest cell of each column is its exit.
fn mark_exits(cells: &mut Grid<Cell>) {
    let size = cells.size();
    for x in 0..size.width as i16 {
        let mut upwards = (0..size.height as i16).rev().map(|y| Pos::new(x, y));
        if let Some(lowest) = upwards.find(|&pos| !cells[pos].hole) {
            cells[lowest].exit = true;
        }
    }
}
