use std::fmt;

use grid_core::{Grid, LevelName, Pos, Size};

use super::{dial::Dial, fault::Fault};
use crate::{
    game_kit::ArcadeGame,
    input::{Mirror, Tab},
    text::Language,
};

/// A game whose levels can be painted. A brush is the cell that it paints.
pub trait Editable: ArcadeGame {
    type Cell: Copy + PartialEq + fmt::Debug + Send;

    /// The level file that a new draft begins as.
    const BLANK: &str;
    /// The editor makes no board smaller than the first, nor larger than the second.
    const SIZES: [Size; 2];
    /// If so, the board grows at its top, and is never turned upside down.
    const STANDS_ON_FLOOR: bool = false;

    /// `None` if the level's grid is no drawing.
    fn cells(level: &Self::Config) -> Option<Grid<Self::Cell>>;
    fn with_cells(level: Self::Config, cells: &Grid<Self::Cell>) -> Self::Config;
    /// The level's grid, as it is written.
    fn grid_text(level: &Self::Config) -> Option<&str>;
    /// The level with the same cells, written in another way.
    fn with_grid_text(level: Self::Config, text: String) -> Self::Config;
    fn with_name(level: Self::Config, name: LevelName) -> Self::Config;

    /// The likeliest brush comes first.
    fn palette(level: &Self::Config, cells: &Grid<Self::Cell>) -> Vec<Self::Cell>;
    fn eraser() -> Self::Cell;
    fn cell_name(cell: Self::Cell, language: Language) -> String;
    fn fields<'a>(
        level: &'a Self::Config,
        cells: &'a Grid<Self::Cell>,
        language: Language,
    ) -> Vec<Field<'a, Self>>;

    /// An error in a player's words, if the editor can cause it.
    fn explain(error: &Self::ConfigError, cells: &Grid<Self::Cell>) -> Option<Fault>;

    /// What may surprise the maker of a level that can be played.
    fn remark(_: &Self::Config, _: &Grid<Self::Cell>) -> Option<Fault> {
        None
    }

    /// What a board that grows is filled with.
    fn new_cell(_: &Grid<Self::Cell>) -> Self::Cell {
        Self::eraser()
    }

    /// `at` is on the board.
    fn paint(cells: &mut Grid<Self::Cell>, at: Pos, brush: Self::Cell) {
        cells[at] = brush;
    }

    /// Whether a drag carries one such cell along, and leaves no trail of them.
    fn is_stamp(_brush: Self::Cell) -> bool {
        false
    }

    fn mirrored_cell(cell: Self::Cell, _: Mirror) -> Self::Cell {
        cell
    }

    /// The level with all that must follow its cells when they are mirrored.
    fn mirrored_rules(level: Self::Config) -> Self::Config {
        level
    }
}

/// A size, a goal or a limit of a level.
pub struct Field<'a, G: Editable> {
    pub tab: Tab,
    pub dial: Dial,
    pub picture: Option<G::Cell>,
    /// Gives the level that has another of the dial's numbers.
    pub set: Box<dyn Fn(G::Config, u32) -> G::Config + 'a>,
}

impl<'a, G: Editable> Field<'a, G> {
    pub(crate) fn of_board(dial: Dial, set: impl Fn(G::Config, u32) -> G::Config + 'a) -> Self {
        Self { tab: Tab::Board, dial, picture: None, set: Box::new(set) }
    }

    pub(crate) fn of_goals(dial: Dial, set: impl Fn(G::Config, u32) -> G::Config + 'a) -> Self {
        Self { tab: Tab::Goals, ..Self::of_board(dial, set) }
    }

    pub(crate) fn pictured(self, picture: Option<G::Cell>) -> Self {
        Self { picture, ..self }
    }
}

impl<G: Editable> fmt::Debug for Field<'_, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.dial.fmt(f)
    }
}
