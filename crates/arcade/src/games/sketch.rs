use grid_core::Grid;
use tetris::Block;

use super::{blocks::Tetris, onet::Onet, snake::Snake, sushi::Match3};
use crate::edit_kit::Editable;

/// All that a painter needs to draw a level that is being edited.
#[derive(Clone, Copy, Debug)]
pub enum Sketch<'a> {
    Onet(&'a Grid<onet_path::LevelCell>),
    Tetris(&'a Grid<Option<Block>>, &'a tetris::Config),
    Match3(&'a Grid<match3::LevelCell>),
    /// With a game that has just begun, unless the level cannot be played.
    Snake(&'a Grid<snake::LevelCell>, &'a snake::Config, Option<&'a Snake>),
}

/// One cell of a level, or the brush that paints it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Swatch {
    Onet(onet_path::LevelCell),
    Tetris(Option<Block>),
    Match3(match3::LevelCell),
    Snake(snake::LevelCell),
}

/// A game that has a variant of [`Sketch`] and of [`Swatch`].
pub trait HasSketch: Editable {
    fn sketch<'a>(
        cells: &'a Grid<Self::Cell>,
        level: &'a Self::Config,
        game: Option<&'a Self>,
    ) -> Sketch<'a>;

    fn swatch(cell: Self::Cell) -> Swatch;
}

impl HasSketch for Onet {
    fn sketch<'a>(
        cells: &'a Grid<Self::Cell>,
        _: &'a Self::Config,
        _: Option<&'a Self>,
    ) -> Sketch<'a> {
        Sketch::Onet(cells)
    }

    fn swatch(cell: Self::Cell) -> Swatch {
        Swatch::Onet(cell)
    }
}

impl HasSketch for Tetris {
    fn sketch<'a>(
        cells: &'a Grid<Self::Cell>,
        level: &'a Self::Config,
        _: Option<&'a Self>,
    ) -> Sketch<'a> {
        Sketch::Tetris(cells, level)
    }

    fn swatch(cell: Self::Cell) -> Swatch {
        Swatch::Tetris(cell)
    }
}

impl HasSketch for Match3 {
    fn sketch<'a>(
        cells: &'a Grid<Self::Cell>,
        _: &'a Self::Config,
        _: Option<&'a Self>,
    ) -> Sketch<'a> {
        Sketch::Match3(cells)
    }

    fn swatch(cell: Self::Cell) -> Swatch {
        Swatch::Match3(cell)
    }
}

impl HasSketch for Snake {
    fn sketch<'a>(
        cells: &'a Grid<Self::Cell>,
        level: &'a Self::Config,
        game: Option<&'a Self>,
    ) -> Sketch<'a> {
        Sketch::Snake(cells, level, game)
    }

    fn swatch(cell: Self::Cell) -> Swatch {
        Swatch::Snake(cell)
    }
}
