use grid_core::Pos;

use crate::{input::Control, text::Phrase};

/// One step of a game's guided first move. Play waits for it, but any other move will do as well.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub words: Phrase,
    pub cue: Cue,
    /// Their keys are shown with the words.
    pub controls: &'static [Control],
}

/// What the hand does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Tap(Pos),
    /// One cell, and then the other.
    TapBoth(Pos, Pos),
    Drag(Pos, Pos),
    /// The lesson's controls.
    Press,
}

impl Cue {
    pub fn cells(self) -> Vec<Pos> {
        match self {
            Self::Tap(cell) => vec![cell],
            Self::TapBoth(first, second) | Self::Drag(first, second) => vec![first, second],
            Self::Press => Vec::new(),
        }
    }
}
