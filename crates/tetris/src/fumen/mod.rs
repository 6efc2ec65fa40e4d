//! Fumen v115, the community's format for boards.
//!
//! After `v115@` come numbers in base 64, lowest digit first. Each page is a field, as runs of
//! equal cells, then a piece with some flags, then perhaps a comment.

mod canvas;
mod pages;
mod quiz;
mod reader;

use alloc::{string::String, vec::Vec};

use crate::{Block, Board, Piece, piece::Offset};
pub use pages::{Fumen, FumenPage};
pub use quiz::Quiz;

const PREFIX: &str = "v115@";
const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const WIDTH: u16 = 10;
/// A run holds its change from the page before, plus this.
const UNCHANGED: u32 = 8;
/// What each value of a cell means.
const BLOCKS: [Option<Block>; 9] = [
    None,
    Some(Block::Piece(Piece::I)),
    Some(Block::Piece(Piece::L)),
    Some(Block::Piece(Piece::O)),
    Some(Block::Piece(Piece::Z)),
    Some(Block::Piece(Piece::T)),
    Some(Block::Piece(Piece::J)),
    Some(Block::Piece(Piece::S)),
    Some(Block::Garbage),
];
const USUAL_COLOURS: u32 = 4;
/// Editors put a `?` after each so many characters, the prefix included.
const LINE_LENGTH: usize = 47;

/// The field of one version. The versions that are read differ in nothing else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Field {
    height: u16,
}

impl Field {
    pub const V110: Self = Self { height: 21 };
    pub const V115: Self = Self { height: 23 };

    /// There is one more row, below the floor, for garbage that has yet to rise.
    const fn area(self) -> u32 {
        (WIDTH * (self.height + 1)) as u32
    }

    /// A page's flags are counted in units of this, above its piece, rotation and place.
    const fn flags_unit(self) -> u32 {
        8 * 4 * self.area()
    }

    /// Every cell, in the order written.
    fn cells(self) -> impl Iterator<Item = Offset> {
        let rows = (-1..self.height as i8).rev();
        rows.flat_map(|row| (0..WIDTH as i8).map(move |column| (column, row)))
    }
}

/// Why a fumen cannot be read or written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FumenError {
    /// There is no `v115@`.
    #[error("this is not a fumen of version 115; copy it with its `v115@`, from a current editor")]
    NotV115,
    /// It stops in the middle of a page.
    #[error("the fumen is cut short; copy all of it again")]
    Truncated,
    /// Its numbers are not those of a field.
    #[error("the fumen is damaged: it does not describe a field; copy it again")]
    Damaged,
    /// The board is not one that the format can hold.
    #[error("a fumen holds only boards 10 wide and up to 23 high; write this one as text")]
    Unfit,
    /// It has no page of that number.
    #[error("the fumen has no such page; they are counted from 1")]
    NoSuchPage,
}

impl Board {
    /// Reads the field of a fumen's first page. The fumen may be inside a URL.
    ///
    /// ```
    /// # use tetris::Board;
    /// let board = Board::from_fumen("https://example.org/?v115@bhzhFeJeAgH")?;
    /// assert_eq!(board.to_string(), "IIII......");
    /// # Ok::<(), tetris::FumenError>(())
    /// ```
    ///
    /// # Errors
    /// If there is no fumen of version 115, or it is cut short or damaged.
    pub fn from_fumen(text: &str) -> Result<Self, FumenError> {
        let digits = digits_in(text).ok_or(FumenError::NotV115)?;
        Fumen::read(Field::V115, &digits, |read| read == digits.len())?.first_board()
    }

    /// Writes the board as a fumen of one page.
    ///
    /// # Errors
    /// If it is not 10 wide, or is more than 23 high.
    pub fn to_fumen(&self) -> Result<String, FumenError> {
        let field = Field::V115;
        if self.width() != WIDTH || self.height() > field.height {
            return Err(FumenError::Unfit);
        }
        let cells: Vec<u32> =
            field.cells().map(|(column, row)| value_of(self.block(column, row))).collect();

        let mut text = Vec::from(PREFIX);
        for run in cells.chunk_by(|a, b| a == b) {
            write(&mut text, (run[0] + UNCHANGED) * field.area() + run.len() as u32 - 1, 2);
        }
        if self.height() == 0 {
            // An unchanged field says how many more pages share it.
            write(&mut text, 0, 1);
        }
        write(&mut text, USUAL_COLOURS * field.flags_unit(), 3);
        let lines: Vec<_> = text.chunks(LINE_LENGTH).map(String::from_utf8_lossy).collect();
        Ok(lines.join("?"))
    }
}

fn value_of(block: Option<Block>) -> u32 {
    BLOCKS.iter().take_while(|&&other| other != block).count() as u32
}

/// Whether the text is meant as a fumen, of any version.
pub(crate) fn is_in(text: &str) -> bool {
    lines(text).any(|line| ["115@", "v110@"].iter().any(|mark| line.contains(mark)))
}

/// The lines that are not comments, without the escapes of a URL.
fn lines(text: &str) -> impl Iterator<Item = String> {
    let lines = text.trim_start_matches('\u{feff}').split(['\n', '\r']);
    lines.filter(|line| !line.trim_start().starts_with("//")).map(unescaped)
}

/// The text without the escapes that a URL needs for a fumen.
pub(crate) fn unescaped(text: &str) -> String {
    const ESCAPES: [(&str, &str); 4] = [("%40", "@"), ("%2B", "+"), ("%2F", "/"), ("%3F", "?")];
    ESCAPES.iter().fold(text.into(), |text: String, (escape, plain)| {
        text.replace(escape, plain).replace(&escape.to_lowercase(), plain)
    })
}

fn digits_in(text: &str) -> Option<Vec<u8>> {
    lines(text).find_map(|line| {
        // Links to an editor's other views have `m` or `d` for the `v`.
        let (_, data) = [PREFIX, "m115@", "d115@"].iter().find_map(|mark| line.split_once(mark))?;
        Some(data.chars().filter(|&character| character != '?').map_while(digit).collect())
    })
}

pub(crate) fn digit(character: char) -> Option<u8> {
    DIGITS.iter().position(|&digit| char::from(digit) == character).map(|value| value as u8)
}

fn write(text: &mut Vec<u8>, number: u32, digits: u32) {
    text.extend((0..digits).map(|place| DIGITS[(number >> (6 * place)) as usize % DIGITS.len()]));
}
