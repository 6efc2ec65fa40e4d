//! The small games that the menus show.

use std::time::Duration;

use grid_core::Named;
use litemap::LiteMap;

use super::seeds::Seeds;
use crate::{game_id::GameId, games::Scene, play::Playing, settings::Settings};

/// A bot that never loses would otherwise record for as long as the menu is open.
const LONGEST_DEMO: Duration = Duration::from_secs(180);

#[derive(Debug)]
pub(super) struct Previews {
    /// A bot's game of each kind. Only the one in focus moves.
    demos: LiteMap<GameId, Box<dyn Playing>>,
    /// For the game whose page was opened last, by mode.
    posters: Vec<(&'static str, Box<dyn Playing>)>,
    seeds: Seeds,
}

impl Previews {
    pub(super) fn new(mut seeds: Seeds) -> Self {
        let demos = GameId::ALL.iter().filter_map(|&game| Some((game, game.demo(seeds.draw())?)));
        Self { demos: demos.collect(), posters: Vec::new(), seeds }
    }

    pub(super) fn run_demo(&mut self, game: GameId, elapsed: Duration, settings: &Settings) {
        let Some(demo) = self.demos.get_mut(&game) else { return };
        demo.update(elapsed, settings, &mut Vec::new());
        if (demo.is_ready_for_end_card() || Duration::from(demo.now()) > LONGEST_DEMO)
            && let Some(fresh) = game.demo(self.seeds.draw())
        {
            *demo = fresh;
        }
    }

    pub(super) fn demo(&self, game: GameId) -> Option<Scene<'_>> {
        self.demos.get(&game).map(|demo| demo.scene())
    }

    pub(super) fn prepare_posters(&mut self, game: GameId) {
        let modes = game.modes().iter().map(|mode| mode.name);
        self.posters = modes.filter_map(|mode| Some((mode, game.poster(mode)?))).collect();
    }

    pub(super) fn poster(&self, mode: &str) -> Option<Scene<'_>> {
        self.posters.iter().find(|(own, _)| *own == mode).map(|(_, game)| game.scene())
    }
}
