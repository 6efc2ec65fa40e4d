use std::{fmt, ops::Range};

use grid_core::Rng;

use super::kind::draw;

/// A board that is being drawn, in the symbols of its game. As text it is the key `grid`.
#[derive(Debug)]
pub(super) struct Sketch {
    rows: Vec<Vec<&'static str>>,
}

impl Sketch {
    pub(super) fn filled(width: usize, height: usize, symbol: &'static str) -> Self {
        Self { rows: vec![vec![symbol; width]; height] }
    }

    /// Tiles to deal, with corners that may be cut.
    pub(super) fn rounded(rng: &mut Rng, width: usize, height: usize, deepest_cut: usize) -> Self {
        let mut board = Self::filled(width, height, "?");
        board.cut_corners(Edge::Top, draw(rng, 0..=deepest_cut));
        board.cut_corners(Edge::Bottom, draw(rng, 0..=deepest_cut));
        board
    }

    fn width(&self) -> usize {
        self.rows[0].len()
    }

    fn height(&self) -> usize {
        self.rows.len()
    }

    pub(super) fn count(&self, symbol: &str) -> usize {
        self.rows.iter().flatten().filter(|&&own| own == symbol).count()
    }

    pub(super) fn set(&mut self, x: usize, y: usize, symbol: &'static str) {
        self.rows[y][x] = symbol;
    }

    /// Sets some cells of a row, and their mirror images across the middle column.
    pub(super) fn set_mirrored(&mut self, columns: Range<usize>, y: usize, symbol: &'static str) {
        for x in columns {
            self.set(x, y, symbol);
            self.set(self.width() - 1 - x, y, symbol);
        }
    }

    /// Sets a cell, and its mirror images in the other three quarters.
    pub(super) fn set_fourfold(&mut self, x: usize, y: usize, symbol: &'static str) {
        self.set_mirrored(x..x + 1, y, symbol);
        self.set_mirrored(x..x + 1, self.height() - 1 - y, symbol);
    }

    /// Takes a triangle with sides of this length from the two corners of the top, or of the bottom.
    pub(super) fn cut_corners(&mut self, edge: Edge, side: usize) {
        for step in 0..side {
            let y = if edge == Edge::Top { step } else { self.height() - 1 - step };
            self.set_mirrored(0..side - step, y, ".");
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Edge {
    Top,
    Bottom,
}

impl fmt::Display for Sketch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "grid = '''")?;
        self.rows.iter().try_for_each(|row| writeln!(f, "{}", row.join(" ")))?;
        writeln!(f, "'''")
    }
}
