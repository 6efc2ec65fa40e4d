//! What the pages round a match show of each seat.

use grid_core::matches::Skill;

use crate::{input::Trigger, settings::Sitter};

/// A seat that is taken. Its item's `label` is the name, and its `value` what it plays with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeatCard {
    /// From 1.
    pub number: u8,
    /// For [`Settings::hue`](crate::settings::Settings::hue).
    pub colour: u8,
    pub sitter: Sitter,
}

/// Something that a seat can do, and its keys or buttons for that.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyHint {
    pub label: &'static str,
    pub triggers: Vec<Trigger>,
}

/// How one seat did in a match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoreLine {
    pub name: String,
    /// From 1.
    pub number: u8,
    pub colour: u8,
    pub wins: u8,
    pub is_winner: bool,
    /// It is neither a bot nor a ghost.
    pub is_person: bool,
    pub skill: Option<Skill>,
    /// The tally against a bot, or else the figures of the last round.
    pub detail: String,
}

impl ScoreLine {
    pub fn in_words(&self) -> String {
        let Self { name, wins, detail, .. } = self;
        if detail.is_empty() {
            format!("{name}: {wins}")
        } else {
            format!("{name}: {wins} ({detail})")
        }
    }
}
