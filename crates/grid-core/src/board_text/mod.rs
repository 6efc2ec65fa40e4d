//! The one reader and writer of boards drawn as text.
//!
//! A line is a row, top row first. Cells are separated by the first of semicolon, comma, tab and
//! space that stands between cells; with none, each character is a cell. Between semicolons, commas
//! or tabs an empty field is an empty cell, so a board can be drawn in a spreadsheet.
//!
//! These change nothing: a byte-order mark, CRLF or CR line ends, leading or trailing spaces,
//! quoted cells, blank lines around the board, and lines that start with `//`.
//! For a file's bytes, call [`text::decode`] first.
//!
//! Stored levels and replays depend on how [`read`] reads, so it never changes. What people paste
//! goes through [`tidy`] first, which may learn more.

mod error;
mod pasted;
mod rows;
mod surroundings;
mod write;

use alloc::vec::Vec;
use core::num::NonZeroU8;

pub use error::BoardError;
pub use pasted::tidy;
use rows::{plain, split_rows, usual_width};
pub use write::{readable, write, write_compact};

use crate::{Grid, Pos, Size, text};

/// Reads a board of at most `largest`, asking `cell` what each symbol means.
///
/// An empty field, `0` and a spreadsheet's `0.0` all reach `cell` as `"."`.
///
/// ```
/// # use grid_core::{Size, board_text};
/// let walls = board_text::read("#;;#\n0;#;.", Size::MAX, |symbol| Some(symbol == "#"))?;
/// assert_eq!(walls.cells(), [true, false, true, false, true, false]);
/// # Ok::<(), board_text::BoardError>(())
/// ```
///
/// # Errors
/// If there are no rows, a row has another length than most, the board is larger than
/// `largest` or [`Size::MAX`], or `cell` returns `None`.
pub fn read<T>(
    drawing: &str,
    largest: Size,
    mut cell: impl FnMut(&str) -> Option<T>,
) -> Result<Grid<T>, BoardError> {
    let drawing = plain(drawing);
    let largest =
        Size::new(largest.width.min(Size::MAX.width), largest.height.min(Size::MAX.height));
    let too_large = |line| BoardError::TooLarge { line, largest };
    let rows = split_rows(&drawing);
    if let Some(cut_short) = rows.iter().find(|row| row.symbols.len() > Size::MAX.width.into()) {
        return Err(too_large(cut_short.line));
    }
    let width = usual_width(&rows)?;
    if width > largest.width.into() {
        return Err(too_large(rows[0].line));
    }
    if let Some(row) = rows.get(usize::from(largest.height)) {
        return Err(too_large(row.line));
    }
    let mut cells = Vec::with_capacity(rows.len() * width);
    for (y, row) in (0..).zip(&rows) {
        for (index, &symbol) in row.symbols.iter().enumerate() {
            let value = cell(if matches!(symbol, "" | "0" | "0.0") { "." } else { symbol });
            cells.push(value.ok_or_else(|| BoardError::UnknownSymbol {
                line: row.line,
                column: index + 1,
                symbol: text::excerpt(symbol),
                at: Pos::new(index as i16, y),
            })?);
        }
    }
    Ok(Grid::from_cells(Size::new(width as u16, rows.len() as u16), cells))
}

/// The line of a drawing, from 1, that a cell stands on: to name it in an error of your own.
///
/// It is `None` if the drawing has no such cell.
///
/// ```
/// # use grid_core::{Pos, board_text::line_of};
/// let drawing = "// A title\n\n..#\n#..";
/// assert_eq!(line_of(drawing, Pos::new(2, 1)), Some(4));
/// assert_eq!(line_of(drawing, Pos::new(3, 1)), None);
/// assert_eq!(line_of(drawing, Pos::new(0, 2)), None);
/// ```
pub fn line_of(drawing: &str, cell: Pos) -> Option<usize> {
    let drawing = plain(drawing);
    let rows = split_rows(&drawing);
    let row = rows.get(usize::try_from(cell.y).ok()?)?;
    row.symbols.get(usize::try_from(cell.x).ok()?).map(|_| row.line)
}

/// The kind of tile that a symbol stands for: a number from 1 to 255, or a letter (`A` and `a`
/// are 1).
///
/// ```
/// # use grid_core::board_text::tile_number;
/// assert_eq!(tile_number("c"), tile_number("3"));
/// assert_eq!(tile_number("."), None);
/// ```
pub fn tile_number(symbol: &str) -> Option<NonZeroU8> {
    match symbol.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => {
            NonZeroU8::new(letter.to_ascii_uppercase() - b'A' + 1)
        }
        // Spreadsheets may write 3 as 3.0.
        _ => symbol.strip_suffix(".0").unwrap_or(symbol).parse().ok(),
    }
}
