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
    /// A drag that lines a tile up with two others.
    Swap {
        from: Pos,
        to: Pos,
        others: [Pos; 2],
    },
    /// The lesson's controls.
    Press,
}

impl Cue {
    /// Those that the hand touches.
    pub fn cells(self) -> Vec<Pos> {
        match self {
            Self::Tap(cell) => vec![cell],
            Self::TapBoth(first, second)
            | Self::Drag(first, second)
            | Self::Swap { from: first, to: second, .. } => vec![first, second],
            Self::Press => Vec::new(),
        }
    }
}
