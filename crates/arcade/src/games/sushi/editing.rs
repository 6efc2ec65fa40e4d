//! Sushi Match in the editor. Jelly and locks are painted over what a cell has.

use grid_core::{ConfigFault, Grid, LevelName, Pos, Size};
use match3::{Axis, Config, ConfigError, Content, Kind, LevelCell, Match3, Tile};

use super::editing_fields::{self, TaskOnBoard, kinds_of};
use crate::{
    edit_kit::{Editable, Fault, Field},
    text::{Language, Phrase},
};

impl Editable for Match3 {
    type Cell = LevelCell;

    const BLANK: &str = r#"kinds = 5
moves = 20
grid = """
? ? ? ? ? ? ?
? ? ? ? ? ? ?
? ? ? ? ? ? ?
? ? ? ? ? ? ?
? ? ? ? ? ? ?
? ? ? ? ? ? ?
? ? ? ? ? ? ?
"""

[goal]
score = 5000
"#;
    const SIZES: [Size; 2] = [Size::new(3, 3), match3::Board::MAX_SIZE];

    fn cells(level: &Config) -> Option<Grid<LevelCell>> {
        level.cells().ok()
    }

    /// Jelly, rice and wasabi become a goal when the first is painted, and leave with the last.
    fn with_cells(level: Config, cells: &Grid<LevelCell>) -> Config {
        let (before, mut goals) = (level.cells().ok(), level.goals().clone());
        for task in TaskOnBoard::ALL {
            let is_there = task.is_on(cells);
            if !is_there || before.as_ref().is_some_and(|before| !task.is_on(before)) {
                goals = task.asked(goals, is_there);
            }
        }
        level.with_cells(cells).with_goals(goals)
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

    fn palette(level: &Config, _: &Grid<LevelCell>) -> Vec<LevelCell> {
        let (empty, tile) = (LevelCell::new(Content::Empty), Content::Tile);
        let obstacles = [Content::Hole, Content::Crate(1), Content::Crate(2), Content::Crate(3)];
        let specials = kinds_of(level).take(1).flat_map(|kind| {
            [Tile::Striped(kind, Axis::Row), Tile::Striped(kind, Axis::Column), Tile::Wrapped(kind)]
        });
        let tiles = kinds_of(level).map(Tile::Plain).chain(specials).chain([Tile::Bomb]);
        let contents = (obstacles.into_iter().chain([Content::Wasabi, tile(Tile::Ingredient)]))
            .chain(tiles.map(tile));
        let plain = Self::eraser();
        let layers = [empty.with_jelly(1), plain, empty.with_jelly(2), plain.with_lock(true)];
        layers.into_iter().chain(contents.map(LevelCell::new)).collect()
    }

    fn eraser() -> LevelCell {
        LevelCell::new(Content::Dealt)
    }

    fn paint(cells: &mut Grid<LevelCell>, at: Pos, brush: LevelCell) {
        let under = if cells[at].content() == Content::Hole { Self::eraser() } else { cells[at] };
        let made_of = |tile| under.with_content(Content::Tile(tile));
        cells[at] = match (brush.content(), kind_of(under)) {
            _ if brush.jelly_layers() > 0 => under.with_jelly(brush.jelly_layers()),
            _ if brush.is_locked() => under.with_lock(true),
            (Content::Dealt, _) => brush,
            // A tile that is made special keeps its kind.
            (Content::Tile(Tile::Striped(_, axis)), Some(own)) => made_of(Tile::Striped(own, axis)),
            (Content::Tile(Tile::Wrapped(_)), Some(own)) => made_of(Tile::Wrapped(own)),
            (content, _) => under.with_content(content),
        };
    }

    fn cell_name(cell: LevelCell, language: Language) -> String {
        let say = |phrase| Some(language.say(phrase).to_owned());
        let layered = |phrase, layers: u8| match layers {
            0 => None,
            1 => say(phrase),
            _ => Some(format!("{} ×{layers}", language.say(phrase))),
        };
        let has_layers = cell.jelly_layers() > 0 || cell.is_locked();
        let content = match cell.content() {
            Content::Dealt | Content::Empty if has_layers => None,
            Content::Dealt => say(Phrase::CellAnySushi),
            Content::Hole => say(Phrase::CellHole),
            Content::Crate(layers) => layered(Phrase::Crate, layers),
            Content::Wasabi => say(Phrase::Wasabi),
            Content::Tile(Tile::Plain(kind)) => Some(language.count(Phrase::CellSushi, kind.get())),
            Content::Tile(Tile::Striped(_, Axis::Row)) => say(Phrase::CellStripedRow),
            Content::Tile(Tile::Striped(_, Axis::Column)) => say(Phrase::CellStripedColumn),
            Content::Tile(Tile::Bomb) => say(Phrase::ColourBomb),
            Content::Tile(Tile::Ingredient) => say(Phrase::Ingredients),
            Content::Tile(_) => say(Phrase::Wrapped),
            _ => say(Phrase::CellEmpty),
        };
        let lock = layered(Phrase::Lock, cell.is_locked().into());
        let parts = [content, lock, layered(Phrase::Jelly, cell.jelly_layers())];
        Vec::from_iter(parts.into_iter().flatten()).join(", ")
    }

    fn fields<'a>(
        level: &'a Config,
        cells: &'a Grid<LevelCell>,
        language: Language,
    ) -> Vec<Field<'a, Self>> {
        editing_fields::all(level, cells, language)
    }

    fn explain(error: &ConfigError, cells: &Grid<LevelCell>) -> Option<Fault> {
        let here = |phrase| Fault::new(phrase).at_each(cells, |pos, _| Some(pos) == error.cell());
        Some(match *error {
            ConfigError::DrawnKind { kind, .. } => Fault::new(Phrase::FaultKindNotInPlay)
                .at_each(cells, |_, &cell| kind_of(cell) == Some(kind)),
            ConfigError::DrawnChain { .. } => {
                Fault::new(Phrase::FaultChain).at_each(cells, |pos, _| is_in_chain(cells, pos))
            }
            ConfigError::IngredientAtExit { .. } => here(Phrase::FaultRiceAtBottom),
            ConfigError::OpenGap { .. } => here(Phrase::FaultOpenGap),
            ConfigError::NoMove => Fault::new(Phrase::FaultNoMove),
            _ => return None,
        })
    }
}

fn kind_of(cell: LevelCell) -> Option<Kind> {
    if let Content::Tile(tile) = cell.content() { tile.kind() } else { None }
}

/// The rules name the first cell of a chain, and the editor marks all of them.
fn is_in_chain(cells: &Grid<LevelCell>, pos: Pos) -> bool {
    let kind = |pos| cells.get(pos).and_then(|&cell| kind_of(cell));
    let is_alike = |(x, y), far: i16| kind(pos.offset(x * far, y * far)) == kind(pos);
    let is_chain = |way| (-2..=0).any(|first| (first..first + 3).all(|far| is_alike(way, far)));
    kind(pos).is_some() && [(1, 0), (0, 1)].into_iter().any(is_chain)
}
