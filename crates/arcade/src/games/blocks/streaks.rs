//! The counters of back-to-back and of a combo, which stand for as long as these last.

use tetris::{Clear, Tetris};

use crate::text::{Language, Phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StreakKind {
    BackToBack,
    Combo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StreakCounter {
    pub kind: StreakKind,
    /// Back-to-back is at 0 when the next four or spin would begin it.
    pub count: u32,
}

impl StreakCounter {
    pub fn label(self) -> Phrase {
        match self.kind {
            StreakKind::BackToBack => Phrase::BackToBack,
            StreakKind::Combo => Phrase::BlocksCombo,
        }
    }

    /// For a phone.
    pub fn short_label(self) -> Phrase {
        match self.kind {
            StreakKind::BackToBack => Phrase::BlocksBackToBackShort,
            StreakKind::Combo => Phrase::BlocksCombo,
        }
    }

    pub fn value(self, language: Language) -> String {
        match self.count {
            0 => language.say(Phrase::BlocksBackToBackReady).into(),
            count => format!("×{count}"),
        }
    }
}

/// The rules know only whether back-to-back is ready, so its count begins again after an undo, a
/// seek or a save.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Streaks {
    back_to_back: u32,
}

impl Streaks {
    pub fn count(&mut self, clear: Clear) {
        if clear.rows > 0 {
            self.back_to_back = if clear.back_to_back { self.back_to_back + 1 } else { 0 };
        }
    }

    pub fn counters(self, game: &Tetris) -> impl Iterator<Item = StreakCounter> + use<> {
        let back_to_back = game.is_back_to_back_ready().then_some(self.back_to_back);
        let combo = game.combo().filter(|&combo| combo > 0);
        [(StreakKind::BackToBack, back_to_back), (StreakKind::Combo, combo)]
            .into_iter()
            .filter_map(|(kind, count)| Some(StreakCounter { kind, count: count? }))
    }
}
