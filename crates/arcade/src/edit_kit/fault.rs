use grid_core::{Grid, Pos};

use crate::text::{Language, Phrase};

/// What is wrong with a draft, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    words: Words,
    pub cells: Vec<Pos>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Words {
    Translated(Phrase),
    /// The rules' own, in English, for what only a text editor can cause.
    OfRules(String),
}

impl Fault {
    pub(crate) fn new(phrase: Phrase) -> Self {
        Self { words: Words::Translated(phrase), cells: Vec::new() }
    }

    pub(crate) fn of_rules(cause: String) -> Self {
        Self { words: Words::OfRules(cause), cells: Vec::new() }
    }

    pub(crate) fn at_each<T>(self, cells: &Grid<T>, is_at_fault: impl Fn(Pos, &T) -> bool) -> Self {
        let blamed = cells.iter().filter(|&(pos, cell)| is_at_fault(pos, cell));
        Self { cells: blamed.map(|(pos, _)| pos).collect(), ..self }
    }

    pub fn message(&self, language: Language) -> &str {
        match &self.words {
            Words::Translated(phrase) => language.say(*phrase),
            Words::OfRules(cause) => cause,
        }
    }

    pub fn is_translated(&self) -> bool {
        matches!(self.words, Words::Translated(_))
    }
}
