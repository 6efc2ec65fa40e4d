//! The digits of a fumen, as one record for each page.

use alloc::{string::String, vec::Vec};

use super::{BLOCKS, Field, FumenError, UNCHANGED, WIDTH};
use crate::{Block, Piece, Placement, Rotation, piece::Offset};

const RISES: u32 = 1;
const MIRRORS: u32 = 2;
const HAS_COMMENT: u32 = 8;
const STAYS_LOOSE: u32 = 16;
const ROTATIONS: [Rotation; 4] = [Rotation::Half, Rotation::Right, Rotation::Spawn, Rotation::Left];
/// Five digits hold four characters of a comment in this base, counted from the space.
const COMMENT_BASE: u32 = 96;

/// What a page changes from the one before.
pub(super) struct Record {
    pub runs: Vec<Run>,
    pub piece: Option<Placement>,
    pub comment: Option<String>,
    /// Whether the piece settles and full rows vanish on the way to the next page.
    pub locks: bool,
    /// Whether the row below the floor then rises.
    pub rises: bool,
    /// Whether the field is then mirrored.
    pub mirrors: bool,
}

pub(super) struct Run {
    pub change: u32,
    pub cells: u32,
}

pub(super) struct Reader<'a> {
    field: Field,
    digits: &'a [u8],
    /// How many of the next pages have no field of their own.
    repeats: u32,
}

impl<'a> Reader<'a> {
    pub const fn new(field: Field, digits: &'a [u8]) -> Self {
        Self { field, digits, repeats: 0 }
    }

    /// How many digits are unread, unless a page is sure to follow.
    pub fn rest(&self) -> Option<usize> {
        (self.repeats == 0).then_some(self.digits.len())
    }

    pub fn record(&mut self) -> Result<Record, FumenError> {
        let runs = self.runs()?;
        let number = self.number(3)?;
        let has = |flag| (number / self.field.flags_unit()) & flag != 0;
        let (locks, rises, mirrors) = (!has(STAYS_LOOSE), has(RISES), has(MIRRORS));
        let comment = has(HAS_COMMENT).then(|| self.comment()).transpose()?;
        Ok(Record { runs, piece: self.piece(number), comment, locks, rises, mirrors })
    }

    fn number(&mut self, digits: usize) -> Result<u32, FumenError> {
        let digits = self.digits.split_off(..digits).ok_or(FumenError::Truncated)?;
        Ok(digits.iter().rfold(0, |number, &digit| number * 64 + u32::from(digit)))
    }

    fn runs(&mut self) -> Result<Vec<Run>, FumenError> {
        let mut runs = Vec::new();
        if self.repeats > 0 {
            self.repeats -= 1;
            return Ok(runs);
        }
        let area = self.field.area();
        let mut cells_left = area;
        while cells_left > 0 {
            let number = self.number(2)?;
            let run = Run { change: number / area, cells: number % area + 1 };
            cells_left = cells_left.checked_sub(run.cells).ok_or(FumenError::Damaged)?;
            runs.push(run);
        }
        if let [Run { change: UNCHANGED, .. }] = runs[..] {
            self.repeats = self.number(1)?;
        }
        Ok(runs)
    }

    fn piece(&self, number: u32) -> Option<Placement> {
        let Block::Piece(piece) = BLOCKS[number as usize % 8]? else { return None };
        let rotation = ROTATIONS[number as usize / 8 % 4];
        let cell = (number / 32 % self.field.area()) as u16;
        let (column, row) =
            ((cell % WIDTH) as i8, self.field.height as i8 - 1 - (cell / WIDTH) as i8);
        let (x, y) = anchor(piece, rotation);
        Some(Placement::new(piece, rotation, column - x, row - y))
    }

    fn comment(&mut self) -> Result<String, FumenError> {
        let length = self.number(2)? as usize;
        let mut escaped = String::new();
        while escaped.len() < length {
            let four = self.number(5)?;
            let code = |place| (four / COMMENT_BASE.pow(place) % COMMENT_BASE) as u8;
            escaped.extend((0..4).map(|place| char::from(b' ' + code(place))));
        }
        Ok(unescaped_comment(&escaped[..length]))
    }
}

/// The cell by which a fumen places a piece, from its bottom left. Rotations that look alike share it.
const fn anchor(piece: Piece, rotation: Rotation) -> Offset {
    let is_flat = matches!(rotation, Rotation::Spawn | Rotation::Half);
    match (piece, is_flat) {
        (Piece::T | Piece::J | Piece::L, _) => piece.shape(rotation).pivot(),
        (Piece::I, true) => (1, 0),
        (Piece::I, false) => (0, 2),
        (Piece::O, _) | (Piece::Z, false) => (0, 1),
        (Piece::S, _) | (Piece::Z, true) => (1, 1),
    }
}

/// A comment is ASCII, with `%XX` or `%uXXXX` for other units of UTF-16.
fn unescaped_comment(mut ascii: &str) -> String {
    let mut units = Vec::new();
    while let Some(plain) = ascii.bytes().next() {
        let escape = |mark: &str, digits| {
            let (hex, rest) = ascii.strip_prefix(mark)?.split_at_checked(digits)?;
            Some((u16::from_str_radix(hex, 16).ok()?, rest))
        };
        let (unit, rest) =
            escape("%u", 4).or(escape("%", 2)).unwrap_or((plain.into(), &ascii[1..]));
        units.push(unit);
        ascii = rest;
    }
    String::from_utf16_lossy(&units)
}
