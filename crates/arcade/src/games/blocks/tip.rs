//! In a replay: what the bot would have done with a piece, beside what was played.

use grid_core::{Game, Pos, Status};
use tetris::{Placement, Tetris};

use super::{shape::Shape, suggestion::Suggestion};
use crate::{
    game_kit::Callout,
    text::{Language, Phrase},
};

#[derive(Clone, Copy, Debug)]
pub(super) struct Tip {
    pub better: Suggestion,
    pub played: [Pos; 4],
    /// What was wrong with that.
    flaw: Phrase,
}

impl Tip {
    /// `game` is at the start of the step that was `played`, and that left it as it is `after`.
    pub fn new(game: &Tetris, better: Suggestion, played: Placement, after: &Tetris) -> Self {
        let [before, bots, own] =
            [None, Some(better.to), Some(played)].map(|to| Shape::after(game, to));
        let is_worse =
            |measure: fn(Shape) -> usize| measure(own) > measure(before).max(measure(bots));
        let flaw = if after.status() == Status::Lost {
            Phrase::TipLost
        } else if is_worse(|shape| shape.holes) {
            Phrase::TipHole
        } else if is_worse(|shape| shape.cover) {
            Phrase::TipBuried
        } else if game.is_back_to_back_ready() && !after.is_back_to_back_ready() {
            Phrase::TipBackToBack
        } else if is_worse(|shape| shape.height) {
            Phrase::TipHigh
        } else if is_worse(|shape| shape.roughness) {
            Phrase::TipRough
        } else {
            Phrase::TipPlayed
        };
        Self { better, played: game.cells_of(played), flaw }
    }

    pub fn words(&self, game: &Tetris, language: Language) -> Callout {
        let mut lines = self.better.words(game, language);
        lines.push(language.say(self.flaw).into());
        Callout::quiet(lines)
    }
}
