//! A grid of square cells, on which flat shapes are painted.

use grid_core::{Pos, Size};
use numpy::{PyArray3, ndarray::Array3};
use pyo3::{Bound, Python};

/// Rows of pixels of red, green and blue.
pub type Frame<'py> = Bound<'py, PyArray3<u8>>;
pub type Colour = [u8; 3];

pub trait Draw {
    fn text(&self) -> String;
    /// Its size is the same all through a game.
    fn picture(&self) -> Picture;
}

pub const BACKDROP: Colour = [14, 16, 22];
pub const FLOOR: Colour = [34, 38, 50];
pub const STONE: Colour = [125, 130, 142];
pub const WHITE: Colour = [245, 245, 245];
pub const CYAN: Colour = [60, 205, 225];
pub const YELLOW: Colour = [245, 215, 60];
pub const PURPLE: Colour = [170, 95, 225];
pub const GREEN: Colour = [85, 200, 90];
pub const RED: Colour = [230, 70, 70];
pub const BLUE: Colour = [70, 110, 235];
pub const ORANGE: Colour = [245, 145, 45];
pub const PINK: Colour = [250, 160, 200];
pub const BROWN: Colour = [140, 95, 55];
/// Colours that are easy to tell apart.
pub const HUES: [Colour; 9] = [GREEN, BLUE, YELLOW, PURPLE, CYAN, ORANGE, RED, PINK, BROWN];

#[derive(Clone, Copy)]
pub enum Shape {
    Fill,
    /// A square that leaves a gap to its neighbours.
    Tile,
    Border,
    Disc,
    Dot,
    Ring,
    Diamond,
    Triangle,
    Row,
    Column,
    Plus,
    Cross,
}

impl Shape {
    /// `x` and `y` run from -1 to 1 across the cell.
    fn covers(self, x: f32, y: f32) -> bool {
        let (square, round) = (x.abs().max(y.abs()), x.hypot(y));
        match self {
            Self::Fill => true,
            Self::Tile => square < 0.9,
            Self::Border => (0.65..0.9).contains(&square),
            Self::Disc => round < 0.8,
            Self::Dot => round < 0.4,
            Self::Ring => (0.35..0.65).contains(&round),
            Self::Diamond => x.abs() + y.abs() < 0.7,
            Self::Triangle => y < 0.55 && 2.0 * x.abs() < y + 0.65,
            Self::Row => square < 0.7 && y.abs() < 0.2,
            Self::Column => square < 0.7 && x.abs() < 0.2,
            Self::Plus => Self::Row.covers(x, y) || Self::Column.covers(x, y),
            Self::Cross => square < 0.6 && (x.abs() - y.abs()).abs() < 0.2,
        }
    }
}

pub struct Picture {
    size: Size,
    cell_pixels: usize,
    pixels: Array3<u8>,
}

impl Picture {
    pub fn new(size: Size) -> Self {
        let cell_pixels = (1024 / usize::from(size.width.max(size.height))).clamp(4, 16);
        let [height, width] = [size.height, size.width].map(|side| usize::from(side) * cell_pixels);
        let pixels = Array3::from_shape_fn((height, width, 3), |(_, _, part)| BACKDROP[part]);
        Self { size, cell_pixels, pixels }
    }

    /// Paints nothing outside the picture.
    pub fn paint(&mut self, pos: Pos, shape: Shape, colour: Colour) {
        if !self.size.contains(pos) {
            return;
        }
        let side = self.cell_pixels;
        let across = |pixel: usize| (2 * pixel + 1) as f32 / side as f32 - 1.0;
        for (y, x) in (0..side).flat_map(|y| (0..side).map(move |x| (y, x))) {
            if shape.covers(across(x), across(y)) {
                let (row, column) = (pos.y as usize * side + y, pos.x as usize * side + x);
                (0..3).for_each(|part| self.pixels[[row, column, part]] = colour[part]);
            }
        }
    }

    pub fn into_frame(self, py: Python<'_>) -> Frame<'_> {
        PyArray3::from_owned_array(py, self.pixels)
    }
}
