//! The boards on the daily page.

use grid_core::Named;

use crate::{daily::Challenge, day::Day, game_id::GameId, games::Scene, play::Playing};

/// Those of the day that was shown last.
#[derive(Debug, Default)]
pub(super) struct DailyPictures {
    day: Option<Day>,
    games: Vec<Box<dyn Playing>>,
}

impl DailyPictures {
    pub(super) fn prepare(&mut self, day: Day) {
        if self.day.replace(day) != Some(day) {
            let pictures = GameId::ALL.iter().filter_map(|&game| Challenge { game, day }.picture());
            self.games = pictures.collect();
        }
    }

    pub(super) fn get(&self, game: GameId) -> Option<Scene<'_>> {
        self.games.iter().find(|it| it.setup().game() == game).map(|it| it.scene())
    }
}
