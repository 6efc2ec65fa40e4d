//! The secret by which a player comes back.

use std::{fmt, str::FromStr};

const DIGITS: usize = 32;

/// Whoever shows it to a room is the member to whom it was given.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Token(u128);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a token is {DIGITS} hexadecimal digits")]
pub struct NotAToken;

impl Token {
    /// The bits must come from the system's randomness.
    pub fn from_random(bits: u128) -> Self {
        Self(bits)
    }
}

impl FromStr for Token {
    type Err = NotAToken;

    fn from_str(text: &str) -> Result<Self, NotAToken> {
        let add = |bits: u128, digit: char| Some(bits << 4 | u128::from(digit.to_digit(16)?));
        text.chars().try_fold(0, add).filter(|_| text.len() == DIGITS).map(Self).ok_or(NotAToken)
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}{:016x}", (self.0 >> 64) as u64, self.0 as u64)
    }
}

// So that no log holds one.
impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(..)")
    }
}
