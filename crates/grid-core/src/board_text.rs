//! The one reader of boards drawn as text.
//!
//! A line is a row, top row first. Cells are separated by the first of semicolon, comma, tab and
//! space that stands between cells; with none, each character is a cell. Between semicolons, commas
//! or tabs an empty field is an empty cell, so a board can be drawn in a spreadsheet.
//!
//! These change nothing: a byte-order mark, CRLF or CR line ends, leading or trailing spaces,
//! quoted cells, blank lines around the board, and lines that start with `//`.
//! For a file's bytes, call [`text::decode`] first.

use alloc::{string::String, vec::Vec};
use core::num::NonZeroU8;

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
    for row in &rows {
        for (index, &symbol) in row.symbols.iter().enumerate() {
            let value = cell(if matches!(symbol, "" | "0" | "0.0") { "." } else { symbol });
            cells.push(value.ok_or_else(|| BoardError::UnknownSymbol {
                line: row.line,
                column: index + 1,
                symbol: text::excerpt(symbol),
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

/// Why a text is not a board. Lines and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// There is not one row.
    #[error("the board has no rows: draw one row of cells on each line")]
    Empty,
    /// A title, or a row that is too short or too long.
    #[error(
        "line {line}: this row has {found} cells but the others have {expected}; \
         even it up, or start the line with // if it is a title"
    )]
    #[non_exhaustive]
    UnevenRow {
        /// The line of the row.
        line: usize,
        /// Its number of cells.
        found: usize,
        /// The number of cells in most rows.
        expected: usize,
    },
    /// A cell that the game does not know.
    #[error(
        "line {line}: cell {column}, `{symbol}`, is not a symbol of this game; \
         mend it, or start the line with // if it is a title"
    )]
    #[non_exhaustive]
    UnknownSymbol {
        /// The line of the row.
        line: usize,
        /// Which cell of the row it is.
        column: usize,
        /// What is written there.
        symbol: String,
    },
    /// More rows or columns than the game takes.
    #[error("line {line}: the board is larger than {largest}; make it smaller")]
    #[non_exhaustive]
    TooLarge {
        /// The line at which the limit is passed.
        line: usize,
        /// The limit.
        largest: Size,
    },
}

impl BoardError {
    /// The line of the text that is at fault, if one is.
    pub fn line(&self) -> Option<usize> {
        match *self {
            Self::Empty => None,
            Self::UnevenRow { line, .. }
            | Self::UnknownSymbol { line, .. }
            | Self::TooLarge { line, .. } => Some(line),
        }
    }
}

struct Row<'a> {
    line: usize,
    symbols: Vec<&'a str>,
}

#[derive(Clone, Copy, PartialEq)]
enum Separator {
    Field(char),
    Spaces,
    None,
}

impl Separator {
    fn of(lines: &[(usize, &str)]) -> Self {
        let between_cells = |mark| lines.iter().any(|(_, line)| line.trim().contains(mark));
        if let Some(mark) = [';', ',', '\t'].into_iter().find(|&mark| between_cells(mark)) {
            Self::Field(mark)
        } else if lines.iter().any(|(_, line)| line.trim().contains(char::is_whitespace)) {
            Self::Spaces
        } else if is_sparse_spreadsheet(lines) {
            Self::Field('\t')
        } else {
            Self::None
        }
    }

    fn is_blank(self, line: &str) -> bool {
        line.trim().is_empty() && !(self == Self::Field('\t') && line.contains('\t'))
    }

    /// Stops one cell past the limit, which is enough to refuse the row.
    fn split(self, line: &str) -> Vec<&str> {
        let most = usize::from(Size::MAX.width) + 1;
        match self {
            _ if self.is_blank(line) => Vec::new(),
            Self::Field(mark) => line.split(mark).map(str::trim).take(most).collect(),
            Self::Spaces => line.split_whitespace().take(most).collect(),
            Self::None => line.trim().split_inclusive(|_| true).take(most).collect(),
        }
    }
}

/// With one tile a row, no tab has a tile on both sides. Unlike indentation, though, the tabs
/// are equally many in each row and fall in different places.
fn is_sparse_spreadsheet(lines: &[(usize, &str)]) -> bool {
    let tabs = |text: &str| text.matches('\t').count();
    let mut rows = lines
        .iter()
        .filter(|(_, line)| !line.trim().is_empty())
        .map(|(_, line)| (tabs(line), tabs(line.trim_end())));
    rows.next().is_some_and(|(all, leading)| {
        rows.clone().all(|row| row.0 == all) && rows.any(|row| row.1 != leading)
    })
}

/// The drawing without what editors and spreadsheets add to it.
fn plain(drawing: &str) -> String {
    text::normalize(drawing).replace(['"', '“', '”'], "")
}

/// Stops one row past the limit, which is enough to refuse the board.
fn split_rows(drawing: &str) -> Vec<Row<'_>> {
    let lines: Vec<(usize, &str)> = (1..)
        .zip(drawing.lines())
        .filter(|(_, line)| !line.trim_start().starts_with("//"))
        .collect();
    let separator = Separator::of(&lines);
    let is_row = |(_, line): &(usize, &str)| !separator.is_blank(line);
    let end = lines.iter().rposition(is_row).map_or(0, |last| last + 1);
    (lines[..end].iter().skip_while(|line| !is_row(line)))
        .take(usize::from(Size::MAX.height) + 1)
        .map(|&(line, written)| Row { line, symbols: separator.split(written) })
        .collect()
}

/// The width of every row. The majority decides, so that a title is blamed and not the board.
fn usual_width(rows: &[Row<'_>]) -> Result<usize, BoardError> {
    let widths = || rows.iter().map(|row| row.symbols.len()).filter(|&width| width > 0);
    let expected = widths()
        .rev()
        .max_by_key(|&width| widths().filter(|&other| other == width).count())
        .ok_or(BoardError::Empty)?;
    match rows.iter().find(|row| row.symbols.len() != expected) {
        Some(row) => {
            Err(BoardError::UnevenRow { line: row.line, found: row.symbols.len(), expected })
        }
        None => Ok(expected),
    }
}
