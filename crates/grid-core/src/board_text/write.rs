//! Drawing a grid as text that the reader takes back.

use alloc::{
    format,
    string::{String, ToString},
};
use core::fmt::Display;

use crate::{Grid, Size};

/// Draws a grid in even columns, with spaces between them and a line break after each row.
///
/// [`read`](super::read) gives the same symbols back, unless they hold a separator, or the grid
/// is not [`readable`].
///
/// ```
/// # use grid_core::{Grid, Size, board_text};
/// let numbers = Grid::from_fn(Size::new(3, 2), |pos| 8 + pos.x + pos.y)?;
/// assert_eq!(board_text::write(&numbers), "8  9  10\n9  10 11\n");
/// # Ok::<(), grid_core::SizeError>(())
/// ```
pub fn write(cells: &Grid<impl Display>) -> String {
    in_columns(&cells.map(ToString::to_string), " ")
}

/// As [`write()`], but with no spaces if every symbol is one character.
///
/// ```
/// # use grid_core::{Grid, Size, board_text};
/// let walls = Grid::from_fn(Size::new(3, 2), |pos| if pos.x == pos.y { '#' } else { '.' })?;
/// assert_eq!(board_text::write_compact(&walls), "#..\n.#.\n");
/// # Ok::<(), grid_core::SizeError>(())
/// ```
pub fn write_compact(cells: &Grid<impl Display>) -> String {
    let symbols = cells.map(ToString::to_string);
    in_columns(&symbols, if widest(&symbols) == 1 { "" } else { " " })
}

/// The grid, with a second column of `filler` if it is one column and has a symbol of several
/// characters. With nothing between cells, each character would be read as one.
pub fn readable<T: Clone + Display>(cells: &Grid<T>, filler: T) -> Grid<T> {
    let Size { width, height } = cells.size();
    let is_misread = width == 1 && widest(&cells.map(ToString::to_string)) > 1;
    let widened = is_misread.then(|| cells.resized(Size::new(2, height), filler).ok());
    widened.flatten().unwrap_or_else(|| cells.clone())
}

fn widest(symbols: &Grid<String>) -> usize {
    symbols.cells().iter().map(|symbol| symbol.chars().count()).max().unwrap_or_default()
}

fn in_columns(symbols: &Grid<String>, gap: &str) -> String {
    let width = widest(symbols);
    let line = |row: &[String]| {
        let padded: String = row.iter().map(|symbol| format!("{symbol:width$}{gap}")).collect();
        padded.trim_end().to_string() + "\n"
    };
    symbols.rows().map(line).collect()
}
