//! Why a code cannot be made or opened.

use std::{error::Error, fmt};

use grid_core::text;

use crate::text::{Language, Phrase};

const LONGEST_CAUSE: usize = 300;

/// Why a text cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It is no code, link, seed or fumen.
    Unknown,
    Cut,
    Damaged,
    Newer,
    /// It would unpack past the limits.
    TooLarge,
    /// The code is whole, but the game refuses what it holds, for this cause.
    Unplayable(String),
    SeedTooLarge,
    BadFumen(String),
}

impl Refusal {
    /// The cause may quote the code, which a stranger wrote.
    pub(crate) fn unplayable(cause: impl fmt::Display) -> Self {
        Self::Unplayable(text::printable(&cause.to_string()).chars().take(LONGEST_CAUSE).collect())
    }

    pub fn message(&self, language: Language) -> String {
        let because = |phrase, cause: &str| language.fill(phrase, &[("cause", cause.into())]);
        match self {
            Self::Unknown => language.say(Phrase::CodeUnknown).into(),
            Self::Cut => language.say(Phrase::CodeCut).into(),
            Self::Damaged => language.say(Phrase::CodeDamaged).into(),
            Self::Newer => language.say(Phrase::CodeNewer).into(),
            Self::TooLarge => language.say(Phrase::CodeTooLarge).into(),
            Self::Unplayable(cause) => because(Phrase::CodeUnplayable, cause),
            Self::SeedTooLarge => language.say(Phrase::SeedTooLarge).into(),
            Self::BadFumen(cause) => because(Phrase::FumenUnreadable, cause),
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message(Language::English))
    }
}

impl Error for Refusal {}

/// No code can hold so much.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooLong;

impl TooLong {
    pub fn message(self, language: Language) -> &'static str {
        language.say(Phrase::TooLongForCode)
    }
}

impl fmt::Display for TooLong {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message(Language::English))
    }
}

impl Error for TooLong {}
