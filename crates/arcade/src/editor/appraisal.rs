//! The solver's and the bots' answer to "can it be won?", worked out a little in each frame.

use crate::{
    game_id::GameId,
    rating::{Rater, Rating},
};

/// It belongs to one text, and is dropped when that changes.
#[derive(Debug, Default)]
pub(super) struct Appraisal(Option<Rater>);

impl Appraisal {
    /// Returns whether this finished it.
    pub(super) fn advance(&mut self, game: GameId, text: &str) -> bool {
        if self.rating().is_some() {
            return false;
        }
        match &mut self.0 {
            Some(rater) => rater.advance(),
            None => self.0 = Rater::new(game, text).ok(),
        }
        self.rating().is_some()
    }

    pub(super) fn progress(&self) -> f32 {
        self.0.as_ref().map_or(0.0, Rater::progress)
    }

    pub(super) fn rating(&self) -> Option<&Rating> {
        self.0.as_ref()?.rating()
    }
}
