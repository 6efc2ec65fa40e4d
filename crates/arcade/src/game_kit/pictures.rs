//! What the menus need in order to picture a mode or a level.

use grid_core::{Grid, Size, board_text};

/// A still picture of a mode: a small real game, which can be read at the size of a card. It is
/// the mode's name, a level file, and how many steps the bot makes in that.
pub type Poster = (&'static str, &'static str, u64);

/// What an outline shows of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OutlineCell {
    /// No part of the board.
    Gap,
    Plain,
    /// A stone, a wall, a crate or the like.
    Obstacle,
    /// Something to go for, such as jelly or a portal.
    Feature,
}

/// The shape of a level's board, read from its config with no game dealt.
pub type Outline = Grid<OutlineCell>;

const LARGEST: Size = Size::new(64, 64);

/// A board that is not drawn is a plain rectangle.
pub(crate) fn read_outline(
    drawing: Option<&str>,
    size: Option<Size>,
    cell: fn(&str) -> OutlineCell,
) -> Option<Outline> {
    match drawing {
        Some(drawing) => board_text::read(drawing, LARGEST, |symbol| Some(cell(symbol))).ok(),
        None => Grid::filled(size?, OutlineCell::Plain).ok(),
    }
}
