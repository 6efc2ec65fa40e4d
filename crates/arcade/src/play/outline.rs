//! The shape of a level's board, read from its config with no game dealt.

use grid_core::{Grid, LevelNumber, Size, board_text};

use crate::{game_id::GameId, game_kit::ArcadeGame, with_game};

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

pub type Outline = Grid<OutlineCell>;

const LARGEST: Size = Size::new(64, 64);

impl GameId {
    pub(crate) fn outline(self, level: LevelNumber) -> Option<Outline> {
        with_game!(self, G => G::CAMPAIGN.config(level)?.outline())
    }
}

trait HasOutline {
    fn outline(&self) -> Option<Outline>;
}

impl HasOutline for onet_path::Config {
    fn outline(&self) -> Option<Outline> {
        read(self.grid(), self.size(), |symbol| match symbol {
            "." => OutlineCell::Gap,
            "#" => OutlineCell::Obstacle,
            _ => OutlineCell::Plain,
        })
    }
}

impl HasOutline for tetris::Config {
    fn outline(&self) -> Option<Outline> {
        Grid::filled(self.size()?, OutlineCell::Plain).ok()
    }
}

impl HasOutline for match3::Config {
    fn outline(&self) -> Option<Outline> {
        read(self.grid(), self.size(), |symbol| match symbol {
            "." => OutlineCell::Gap,
            _ if symbol.contains(['#', '!', 'W']) => OutlineCell::Obstacle,
            _ if symbol.contains(['~', '@']) => OutlineCell::Feature,
            _ => OutlineCell::Plain,
        })
    }
}

impl HasOutline for snake::Config {
    fn outline(&self) -> Option<Outline> {
        read(self.grid(), self.size(), |symbol| match symbol {
            "." => OutlineCell::Plain,
            "#" => OutlineCell::Obstacle,
            _ => OutlineCell::Feature,
        })
    }
}

/// A board that is not drawn is a plain rectangle.
fn read(
    drawing: Option<&str>,
    size: Option<Size>,
    cell: fn(&str) -> OutlineCell,
) -> Option<Outline> {
    match drawing {
        Some(drawing) => board_text::read(drawing, LARGEST, |symbol| Some(cell(symbol))).ok(),
        None => Grid::filled(size?, OutlineCell::Plain).ok(),
    }
}
