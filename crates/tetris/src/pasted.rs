//! Boards and fumens as people paste them.
//!
//! A level's `grid` is read by `FromStr`, which stored games depend on. This reader may learn more.

use alloc::{collections::BTreeSet, string::String, vec::Vec};

use grid_core::{Pos, Size, board_text};

use crate::{
    Board, BoardError, Fumen,
    fumen::{self, Field},
};

/// The letters of the pieces, and those that are usual for garbage.
const BLOCK_LETTERS: &str = "IOTSZJLXG";

impl Board {
    /// Reads a drawing with what [`board_text::tidy`] passes over, or a fumen of version 115 or 110
    /// with any prefix: bare or in a link, on one line or wrapped, alone or among other text.
    ///
    /// ```
    /// # use tetris::Board;
    /// assert_eq!(Board::from_pasted("Well:\n🟦⬛⬛⬛\n🟦🟦🟦⬛")?.to_string(), "X...\nXXX.");
    /// assert_eq!(Board::from_pasted("?D115@bhzh\nPeAgH")?.to_string(), "IIII......");
    /// # Ok::<(), tetris::BoardError>(())
    /// ```
    ///
    /// # Errors
    /// If it is not a board, or could be read in two ways.
    pub fn from_pasted(text: &str) -> Result<Self, BoardError> {
        match Fumen::from_pasted(text) {
            Some(fumen) => Ok(fumen?.first_board()?),
            None => from_pasted_drawing(text),
        }
    }
}

impl Fumen {
    /// Reads a fumen in any form that [`Board::from_pasted`] takes; `None` if the text has none.
    pub fn from_pasted(text: &str) -> Option<Result<Self, BoardError>> {
        // A link inside a link is escaped twice.
        let text = fumen::unescaped(&text.replace("%25", "%"));
        let (version, data) = find_fumen(&text)?;
        let field = match version {
            115 => Field::V115,
            110 => Field::V110,
            found => return Some(Err(BoardError::FumenVersion { found })),
        };
        let (digits, breaks) = wrapped_digits(data);
        Some(Self::read(field, &digits, |read| breaks.contains(&read)).map_err(BoardError::from))
    }
}

/// The version of the first fumen that is not in a comment, and all the text after its `@`.
fn find_fumen(text: &str) -> Option<(u16, &str)> {
    let (text, mut line_start) = (text.trim_start_matches('\u{feff}'), 0);
    text.split_inclusive(['\n', '\r']).find_map(|line| {
        let rest = &text[line_start..];
        line_start += line.len();
        if line.trim_start().starts_with("//") {
            return None;
        }
        line.match_indices('@').find_map(|(at, _)| Some((version(&line[..at])?, &rest[at + 1..])))
    })
}

/// The version that the text ends in. Links to an editor's other views have `m` or `d` for the `v`.
fn version(text: &str) -> Option<u16> {
    let (before, digits) = text.split_at_checked(text.len().checked_sub(3)?)?;
    // A prefix stands alone: `david123@` starts an e-mail address.
    let has_prefix = (before.strip_suffix(['v', 'm', 'd', 'V', 'M', 'D']))
        .is_some_and(|rest| !rest.ends_with(char::is_alphabetic));
    digits.parse().ok().filter(|&version| has_prefix || matches!(version, 110 | 115))
}

/// The digits up to the first character that no wrapping explains, and how many stand before each
/// break. Words are digits too, so only the fumen itself can tell at which break it ends.
fn wrapped_digits(data: &str) -> (Vec<u8>, BTreeSet<usize>) {
    let data = ["%20", "%0A", "%0a", "%0D", "%0d"]
        .iter()
        .fold(String::from(data), |data, escape| data.replace(escape, " "));
    let (mut digits, mut breaks) = (Vec::new(), BTreeSet::new());
    for character in data.chars() {
        if let Some(digit) = fumen::digit(character) {
            digits.push(digit);
        } else if character.is_whitespace() || "?>\\\u{ad}\u{200b}".contains(character) {
            breaks.insert(digits.len());
        } else {
            break;
        }
    }
    breaks.insert(digits.len());
    (digits, breaks)
}

fn from_pasted_drawing(text: &str) -> Result<Board, BoardError> {
    let drawing = board_text::tidy(&with_narrow_cells(text), BLOCK_LETTERS)?;
    let symbols = board_text::read(&drawing, Size::MAX, |symbol| {
        is_one_cell(symbol).then(|| String::from(symbol))
    })?;
    let board = Board::from_drawing(&drawing)?;

    // Only a finished puzzle is full. On any other board, one of the symbols means empty.
    let used: BTreeSet<&str> = symbols.cells().iter().map(String::as_str).collect();
    let is_puzzle =
        used.iter().all(|symbol| BLOCK_LETTERS.contains(symbol) || symbol.parse::<u8>().is_ok());
    if used.len() > 1 && !used.contains(".") && !is_puzzle {
        let line = board_text::line_of(&drawing, Pos::new(0, 0)).unwrap_or(1);
        return Err(BoardError::NoEmptyCell { line });
    }
    Ok(board)
}

/// Terminals draw a cell two characters wide: a space and a dot, or one of these pairs.
fn with_narrow_cells(text: &str) -> String {
    const BLOCKS: [&str; 12] =
        ["[]", "██", "▓▓", "▒▒", "▁▁", "##", "==", "()", "<>", "//", "\\\\", "::"];
    const GHOST: &str = "░░";

    let has = |marks: [&str; 2]| marks.iter().any(|mark| text.contains(mark));
    if !has([" .", " ·"]) || has(["..", "··"]) {
        return text.into();
    }
    let narrow = |line: &str| {
        if line.contains(char::is_alphanumeric) || !line.contains(['.', '·', '[']) {
            return line.into();
        }
        BLOCKS.iter().fold(line.replace(GHOST, " . "), |line, block| line.replace(block, " X "))
    };
    text.split_inclusive(['\n', '\r']).map(narrow).collect()
}

/// Part of a frame is no cell, and nor are several cells that have run together.
fn is_one_cell(symbol: &str) -> bool {
    let is_frame = symbol.contains(|c| matches!(c, '|' | '/' | '`' | '─'..='╿'));
    let has_dot = symbol.trim_end_matches(".0").contains(['.', '_', '·', '-']);
    symbol == "." || !(is_frame || has_dot)
}
