use arcade::{
    games::{Sketch, Swatch},
    settings::Settings,
};
use grid_core::{Pos, Size};

use super::{layout::BoardShape, painter::BoardPainter};
use crate::canvas::{Canvas, Pose};

/// Where a cell's contents stand just now: one that has been painted springs into its place.
pub type Posing<'a> = &'a dyn Fn(Pos) -> Pose;

/// All that the editor's screen asks of one game. It ignores the sketches and swatches of others.
pub trait SketchPainter {
    fn shape(&self, size: Size) -> BoardShape;

    fn sketch(&self, painter: &mut BoardPainter<'_>, sketch: Sketch<'_>, pose: Posing<'_>);

    /// One cell by itself, as the palette shows it.
    fn cell(&self, canvas: &mut Canvas, settings: &Settings, swatch: Swatch, pose: Pose);
}
