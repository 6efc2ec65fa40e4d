//! Whether a room can afford the match that a host brings.

use std::collections::BTreeSet;

use arcade_match::{Contest, ContestConfig, RoundConfig};
use grid_core::{Game, Millis, Size};

use crate::{limits, refusal::Refusal};

/// With stones, each different shift is a search of its own for a way to clear the board.
const MOST_SHIFTS_WITH_STONES: usize = 2;
/// A layout that can only just be dealt, or not at all, takes tens of milliseconds to find out.
const SEARCH_WEIGHT: u32 = 5;

/// Judges the level by its size before any work is done on it, and then deals it.
pub(super) fn deal(setup: &ContestConfig, seed: u64) -> Result<Contest, Refusal> {
    let is_affordable = match &setup.round {
        RoundConfig::OnetRace(race) => onet_is_affordable(race.game()),
        RoundConfig::SnakeRace(race) => snake_is_affordable(race.game()),
        RoundConfig::Arena(arena) => arena.own_level().is_none_or(snake_is_affordable),
        // Their own rules keep these boards small.
        RoundConfig::Versus(_)
        | RoundConfig::TetrisRace(_)
        | RoundConfig::Turns(_)
        | RoundConfig::Match3Race(_) => true,
    };
    if !is_affordable {
        return Err(Refusal::LevelTooCostly);
    }
    Contest::new(setup, seed).map_err(|cause| Refusal::BadSetup(cause.to_string()).made_plain())
}

/// Whether bots can play it without more thought than a room can spare.
pub(super) fn check_for_bots(setup: &ContestConfig) -> Result<(), Refusal> {
    let is_affordable = match &setup.round {
        RoundConfig::Match3Race(race) => sushi_suits_bots(race.game()),
        RoundConfig::SnakeRace(race) => snake_suits_bots(race.game(), race.game().move_time()),
        RoundConfig::Arena(arena) => {
            let map = arena.map().unwrap_or_default().level();
            snake_suits_bots(arena.own_level().unwrap_or(&map), arena.move_time())
        }
        RoundConfig::Versus(_)
        | RoundConfig::Turns(_)
        | RoundConfig::TetrisRace(_)
        | RoundConfig::OnetRace(_) => true,
    };
    is_affordable.then_some(()).ok_or(Refusal::LevelTooCostly)
}

/// How many ordinary requests it counts as to ask for a deal of it.
pub(super) fn weight(setup: &ContestConfig) -> u32 {
    let may_search = match &setup.round {
        RoundConfig::OnetRace(race) => race.game().stones(),
        RoundConfig::Match3Race(race) => race.game().grid().is_some(),
        _ => false,
    };
    if may_search { SEARCH_WEIGHT } else { 1 }
}

fn sushi_suits_bots(level: &match3::Config) -> bool {
    area(level.cells().map(|cells| cells.size())) <= limits::SUSHI_CELLS_WITH_BOTS
        && level.kinds() >= limits::SUSHI_KINDS_WITH_BOTS
}

fn snake_suits_bots(map: &snake::Config, move_time: Millis) -> bool {
    area(map.cells().map(|cells| cells.size())) * 1000
        <= limits::SNAKE_CELLS_A_SECOND_WITH_BOTS * usize::from(move_time.0)
}

fn onet_is_affordable(level: &onet_path::Config) -> bool {
    let cells = area(level.cells().map(|cells| cells.size()));
    if !level.stones() {
        return cells <= limits::ONET_CELLS;
    }
    let shifts: BTreeSet<_> = level.later_shifts().iter().copied().chain([level.shift()]).collect();
    cells <= limits::ONET_CELLS_WITH_STONES && shifts.len() <= MOST_SHIFTS_WITH_STONES
}

fn snake_is_affordable(level: &snake::Config) -> bool {
    area(level.cells().map(|cells| cells.size())) <= limits::SNAKE_CELLS
}

/// A board that cannot be read costs nothing: the rules refuse it, and say why.
fn area<E>(size: Result<Size, E>) -> usize {
    size.map_or(0, Size::area)
}
