//! Snake in the editor: walls, portals and a start.

use grid_core::{Direction, Grid, LevelName, Named, Pos, Size};
use snake::{
    BoardError, BonusRule, Config, ConfigError, LevelCell, PortalNumber, Snake, Speed, Wrap,
};

use crate::{
    edit_kit::{Dial, Editable, Fault, Field, rungs},
    input::Mirror,
    text::{Language, Phrase},
};

/// So many portals are always in the palette. It grows as they are used.
const FEWEST_PORTALS: u8 = 3;
const MOST_APPLES_AT_ONCE: u32 = 5;

impl Editable for Snake {
    type Cell = LevelCell;

    const BLANK: &str = r#"target = 10
grid = """
..............
..............
..............
..............
..............
..............
..............
....>.........
..............
..............
..............
..............
..............
..............
"""
"#;
    const SIZES: [Size; 2] = [Size::new(4, 4), Size::new(48, 48)];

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
        level.with_grid(text)
    }

    fn with_name(level: Config, name: LevelName) -> Config {
        level.with_name(name)
    }

    fn palette(_: &Config, cells: &Grid<LevelCell>) -> Vec<LevelCell> {
        let last = cells.cells().iter().filter_map(|&cell| portal_of(cell)).max();
        let count = last.map_or(0, |number| number + 1).max(FEWEST_PORTALS);
        let portals = (1..=count).filter_map(PortalNumber::new).map(LevelCell::Portal);
        let starts = Direction::CLOCKWISE.map(LevelCell::Start);
        [LevelCell::Wall, LevelCell::Floor].into_iter().chain(starts).chain(portals).collect()
    }

    fn eraser() -> LevelCell {
        LevelCell::Floor
    }

    fn paint(cells: &mut Grid<LevelCell>, at: Pos, brush: LevelCell) {
        if is_start(brush) {
            let starts = cells.cells_mut().iter_mut().filter(|cell| is_start(**cell));
            starts.for_each(|cell| *cell = LevelCell::Floor);
        }
        cells[at] = brush;
    }

    fn is_stamp(brush: LevelCell) -> bool {
        is_start(brush) || portal_of(brush).is_some()
    }

    fn mirrored_cell(cell: LevelCell, mirror: Mirror) -> LevelCell {
        match cell {
            LevelCell::Start(way) if way.is_horizontal() == (mirror == Mirror::LeftRight) => {
                LevelCell::Start(way.opposite())
            }
            _ => cell,
        }
    }

    fn cell_name(cell: LevelCell, language: Language) -> String {
        let phrase = match cell {
            LevelCell::Portal(number) => return language.count(Phrase::CellPortal, number.get()),
            LevelCell::Start(Direction::Up) => Phrase::CellStartUp,
            LevelCell::Start(Direction::Right) => Phrase::CellStartRight,
            LevelCell::Start(Direction::Down) => Phrase::CellStartDown,
            LevelCell::Start(Direction::Left) => Phrase::CellStartLeft,
            LevelCell::Wall => Phrase::CellWall,
            _ => Phrase::CellLawn,
        };
        language.say(phrase).into()
    }

    fn fields<'a>(
        level: &'a Config,
        _: &'a Grid<LevelCell>,
        language: Language,
    ) -> Vec<Field<'a, Self>> {
        let number =
            |label, number: u16, most| Dial::number(label, number, &rungs(1, most), language);
        let edges = language.say(match level.wrap() {
            Wrap::None => Phrase::EditorNone,
            Wrap::Horizontal => Phrase::EditorLeftRight,
            Wrap::Vertical => Phrase::EditorTopBottom,
            _ => Phrase::EditorAllSides,
        });
        vec![
            Field::of_board(
                Dial::choice(language.say(Phrase::GuideOpenEdges), Wrap::ALL, level.wrap(), edges),
                |level: Config, index| level.with_wrap(Wrap::ALL[index as usize]),
            ),
            Field::of_board(
                number(Phrase::EditorLength, level.length(), 32),
                |level: Config, it| level.with_length(it as u16),
            ),
            Field::of_goals(
                Dial::optional(Phrase::EditorTarget, level.target(), &rungs(1, 500), language),
                |level: Config, it| {
                    if it > 0 { level.with_target(it) } else { level.without_target() }
                },
            ),
            Field::of_goals(
                Dial::optional(Phrase::EditorPar, level.par(), &rungs(10, 10_000), language),
                |level: Config, it| if it > 0 { level.with_par(it) } else { level.without_par() },
            ),
            speed(level, language),
            Field::of_goals(
                number(Phrase::EditorApplesAtOnce, level.foods(), MOST_APPLES_AT_ONCE),
                |level: Config, it| level.with_foods(it as u16),
            ),
            Field::of_goals(
                number(Phrase::EditorGrowth, level.growth(), 32),
                |level: Config, it| level.with_growth(it as u16),
            ),
            Field::of_goals(
                Dial::switch(Phrase::GuideBonus, level.bonus().is_some(), language),
                |level: Config, is_on| match is_on {
                    0 => level.without_bonus(),
                    _ => level.with_bonus(BonusRule::new()),
                },
            ),
        ]
    }

    fn explain(error: &ConfigError, cells: &Grid<LevelCell>) -> Option<Fault> {
        Some(match *error {
            ConfigError::Grid(BoardError::UnpairedPortal { number, found, .. }) => {
                let is_alone = found == 1;
                Fault::new(if is_alone {
                    Phrase::FaultLonePortal
                } else {
                    Phrase::FaultThirdPortal
                })
                .at_each(cells, |_, &cell| portal_of(cell) == Some(number))
            }
            ConfigError::NoRoomAtStart { .. } => {
                Fault::new(Phrase::FaultCrampedStart).at_each(cells, |_, &cell| is_start(cell))
            }
            ConfigError::NoRoom { .. } => Fault::new(Phrase::FaultNoStart),
            _ => return None,
        })
    }
}

fn is_start(cell: LevelCell) -> bool {
    matches!(cell, LevelCell::Start(_))
}

fn portal_of(cell: LevelCell) -> Option<u8> {
    if let LevelCell::Portal(number) = cell { Some(number.get()) } else { None }
}

fn speed(level: &Config, language: Language) -> Field<'static, Snake> {
    let value = match level.speed() {
        Some(speed) => language.option(speed.name()),
        None => language.count(Phrase::EditorMoveTime, level.move_time().0),
    };
    let speeds = Vec::from_iter(Speed::ALL.iter().copied().map(Some));
    Field::of_goals(
        Dial::choice(language.option("speed"), &speeds, level.speed(), value),
        |level: Config, index| level.with_speed(Speed::ALL[index as usize]),
    )
}
