//! Onet in the editor: a shape whose tiles are dealt, or a board with each animal in its place.

use grid_core::{Game, Grid, LevelName, Named, Size, Ticks};
use onet_path::{Config, ConfigError, DealError, Difficulty, Kind, LevelCell, Onet, Shift};

use crate::{
    edit_kit::{Dial, Editable, Fault, Field, UNLIMITED, rungs},
    text::{self, Language, Phrase},
};

/// So many animals are always in the palette. It grows as they are used.
const FEWEST_ANIMALS: u8 = 8;
const MOST_KINDS: u32 = 42;
const ALLOWANCES: [u32; 8] = [0, 1, 2, 3, 4, 5, 10, UNLIMITED];

impl Editable for Onet {
    type Cell = LevelCell;

    const BLANK: &str = r#"seconds = 180
points-per-second = 1
hints = 3
shuffles = 3
grid = """
........
.??????.
.??????.
.??????.
.??????.
........
"""
"#;
    const SIZES: [Size; 2] = [Size::new(2, 2), Size::new(24, 24)];

    fn cells(level: &Config) -> Option<Grid<LevelCell>> {
        level.cells().ok()
    }

    fn with_cells(level: Config, cells: &Grid<LevelCell>) -> Config {
        level.with_cells(cells)
    }

    fn grid_text(level: &Config) -> Option<&str> {
        level.grid()
    }

    fn with_grid_text(level: Config, text: String) -> Config {
        let kinds = level.kinds();
        level.with_grid(text).with_kinds(kinds)
    }

    fn with_name(level: Config, name: LevelName) -> Config {
        level.with_name(name)
    }

    fn palette(_: &Config, cells: &Grid<LevelCell>) -> Vec<LevelCell> {
        let last = cells.cells().iter().filter_map(|&cell| kind_of(cell)).max();
        let count = last.map_or(0, |kind| kind.get().saturating_add(1)).max(FEWEST_ANIMALS);
        let animals = (1..=count).filter_map(Kind::new).map(LevelCell::Tile);
        [LevelCell::Dealt, LevelCell::Empty, LevelCell::Stone].into_iter().chain(animals).collect()
    }

    fn eraser() -> LevelCell {
        LevelCell::Empty
    }

    fn new_cell(cells: &Grid<LevelCell>) -> LevelCell {
        if is_drawn(cells) { LevelCell::Empty } else { LevelCell::Dealt }
    }

    fn cell_name(cell: LevelCell, language: Language) -> String {
        let phrase = match cell {
            LevelCell::Tile(kind) => return language.count(Phrase::CellAnimal, kind.get()),
            LevelCell::Dealt => Phrase::CellAnyAnimal,
            LevelCell::Stone => Phrase::CellStone,
            _ => Phrase::CellEmpty,
        };
        language.say(phrase).into()
    }

    fn fields<'a>(
        level: &'a Config,
        cells: &'a Grid<LevelCell>,
        language: Language,
    ) -> Vec<Field<'a, Self>> {
        let mut fields = board_fields(level, cells, language);
        fields.extend(limit_fields(level, language));
        fields
    }

    fn explain(error: &ConfigError, cells: &Grid<LevelCell>) -> Option<Fault> {
        let count = |wanted: fn(&&LevelCell) -> bool| cells.cells().iter().filter(wanted).count();
        Some(match error {
            ConfigError::MixedGrid { .. } => {
                let dealt = count(|cell| **cell == LevelCell::Dealt);
                let are_dealt_fewer = dealt < count(|cell| kind_of(**cell).is_some());
                Fault::new(Phrase::FaultMixedTiles).at_each(cells, |_, &cell| match cell {
                    LevelCell::Dealt => are_dealt_fewer,
                    _ => kind_of(cell).is_some() && !are_dealt_fewer,
                })
            }
            ConfigError::Layout(error) | ConfigError::Size(error) => match *error {
                DealError::NoTiles => Fault::new(Phrase::FaultNoTiles),
                DealError::OddTiles(_) | DealError::OddKind(_) if is_drawn(cells) => {
                    without_twins(cells)
                }
                DealError::OddTiles(_) => Fault::new(Phrase::FaultOddTiles),
                DealError::WalledIn(at) => {
                    Fault::new(Phrase::FaultWalledIn).at_each(cells, |pos, _| pos == at)
                }
                DealError::CutOff(_) => Fault::new(Phrase::FaultCutOff)
                    .at_each(cells, |_, &cell| cell == LevelCell::Stone),
                _ => return None,
            },
            _ => return None,
        })
    }
}

fn kind_of(cell: LevelCell) -> Option<Kind> {
    if let LevelCell::Tile(kind) = cell { Some(kind) } else { None }
}

/// Whether any animal has been given its place.
fn is_drawn(cells: &Grid<LevelCell>) -> bool {
    cells.cells().iter().any(|&cell| kind_of(cell).is_some())
}

fn without_twins(cells: &Grid<LevelCell>) -> Fault {
    let mut is_odd = [false; u8::MAX as usize];
    let kinds = cells.cells().iter().filter_map(|&cell| kind_of(cell));
    kinds.for_each(|kind| is_odd[kind.index()] ^= true);
    Fault::new(Phrase::FaultNoTwin)
        .at_each(cells, |_, &cell| kind_of(cell).is_some_and(|kind| is_odd[kind.index()]))
}

fn board_fields<'a>(
    level: &Config,
    cells: &'a Grid<LevelCell>,
    language: Language,
) -> Vec<Field<'a, Onet>> {
    let (shift, difficulty, is_drawn) = (level.shift(), level.difficulty(), is_drawn(cells));
    let name = |name| language.option(name);
    let dealing = language.say(if is_drawn { Phrase::EditorAsDrawn } else { Phrase::EditorDealt });
    let mut fields = vec![
        Field::of_board(
            Dial::choice(language.say(Phrase::EditorAnimals), &[false, true], is_drawn, dealing),
            |level, draws| if draws == 1 { dealt(level, cells) } else { face_down(level, cells) },
        ),
        Field::of_board(
            Dial::choice(name("shift"), Shift::ALL, shift, name(shift.name())),
            |level: Config, index| level.with_shift(Shift::ALL[index as usize]),
        ),
    ];
    if !is_drawn {
        let kinds = level.kinds().map(u32::from);
        let dial = Dial::optional(Phrase::EditorKinds, kinds, &rungs(1, MOST_KINDS), language);
        fields.push(Field::of_board(
            if kinds.is_some() { dial } else { dial.shown_as(language.say(Phrase::Automatic)) },
            |level: Config, kinds| level.with_kinds((kinds > 0).then_some(kinds as u8)),
        ));
        fields.push(Field::of_board(
            Dial::choice(name("difficulty"), Difficulty::ALL, difficulty, name(difficulty.name())),
            |level: Config, index| level.with_difficulty(Difficulty::ALL[index as usize]),
        ));
    }
    fields
}

/// The level with the animals of one deal in their places, if it can be dealt.
fn dealt(level: Config, cells: &Grid<LevelCell>) -> Config {
    let Ok(game) = Onet::new(&level, 0) else { return level };
    let mut cells = cells.clone();
    game.board().tiles().for_each(|(pos, kind)| cells[pos] = LevelCell::Tile(kind));
    level.with_cells(&cells)
}

fn face_down(level: Config, cells: &Grid<LevelCell>) -> Config {
    level.with_cells(&cells.map(|&cell| kind_of(cell).map_or(cell, |_| LevelCell::Dealt)))
}

fn limit_fields(level: &Config, language: Language) -> [Field<'static, Onet>; 4] {
    let mut times = rungs(10, 3600);
    times.push(UNLIMITED);
    let seconds = level.seconds().map(u32::from);
    let time = Dial::number(Phrase::Time, seconds.unwrap_or(UNLIMITED), &times, language);
    let time = match seconds {
        Some(seconds) => time.shown_as(text::clock(Ticks::from_secs(seconds))),
        None => time,
    };
    let allowance = |label, count: Option<u8>| {
        Dial::number(label, count.map_or(UNLIMITED, u32::from), &ALLOWANCES, language)
    };
    let per_pair = Some(level.seconds_per_pair().into()).filter(|&seconds| seconds > 0);
    [
        Field::of_goals(time, |level: Config, it| level.with_seconds(u16::try_from(it).ok())),
        Field::of_goals(
            Dial::optional(Phrase::EditorSecondsPerPair, per_pair, &rungs(1, 10), language),
            |level: Config, seconds| level.with_seconds_per_pair(seconds as u8),
        ),
        Field::of_goals(allowance(Phrase::EditorHints, level.hints()), |level: Config, it| {
            level.with_hints(u8::try_from(it).ok())
        }),
        Field::of_goals(
            allowance(Phrase::EditorShuffles, level.shuffles()),
            |level: Config, it| level.with_shuffles(u8::try_from(it).ok()),
        ),
    ]
}
