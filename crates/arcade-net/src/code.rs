//! The name of a room.

use std::{
    fmt::{self, Write},
    str::FromStr,
};

/// With no vowel a code spells no word, and with no `A` and no digit it is never a share code.
const LETTERS: &[u8; 20] = b"BCDFGHJKLMNPQRSTVWXZ";
const LENGTH: usize = 9;
const GROUP: usize = 3;

/// Nine consonants, which are 39 bits. It is read in any case, with any spaces and dashes.
///
/// ```
/// # use arcade_net::RoomCode;
/// let code: RoomCode = "bcd fgh–jkl".parse()?;
/// assert_eq!(code.to_string(), "BCD-FGH-JKL");
/// # Ok::<(), arcade_net::NotACode>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RoomCode([u8; LENGTH]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a room's code is nine consonants, such as BCD-FGH-JKL")]
pub struct NotACode;

impl RoomCode {
    /// The bits must come from the system's randomness, or the code can be guessed.
    pub fn from_random(mut bits: u64) -> Self {
        let base = LETTERS.len() as u64;
        Self([(); LENGTH].map(|()| {
            let letter = LETTERS[(bits % base) as usize];
            bits /= base;
            letter
        }))
    }
}

impl FromStr for RoomCode {
    type Err = NotACode;

    fn from_str(text: &str) -> Result<Self, NotACode> {
        // Phones and chat programs turn a hyphen into other dashes, and add marks of no width.
        let is_gap = |c: char| {
            c.is_whitespace()
                || matches!(c, '-' | '_' | '\u{200b}'..='\u{2015}' | '\u{2212}' | '\u{feff}')
        };
        let letter = |c: char| {
            u8::try_from(c.to_ascii_uppercase()).ok().filter(|letter| LETTERS.contains(letter))
        };
        let letters: Option<Vec<u8>> =
            text.split("%20").flat_map(str::chars).filter(|&c| !is_gap(c)).map(letter).collect();
        letters.and_then(|letters| letters.try_into().ok()).map(Self).ok_or(NotACode)
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, &letter) in self.0.iter().enumerate() {
            if index > 0 && index.is_multiple_of(GROUP) {
                f.write_char('-')?;
            }
            f.write_char(letter.into())?;
        }
        Ok(())
    }
}

impl fmt::Debug for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
