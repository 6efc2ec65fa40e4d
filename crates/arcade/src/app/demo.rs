use std::{collections::BTreeMap, time::Duration};

use grid_core::Named;

use crate::{GameId, seed, settings::Settings, stage::Playing, table::Scene};

/// A game of each kind for the menus to show. Only the one in focus moves.
#[derive(Debug)]
pub(super) struct Demo {
    games: BTreeMap<GameId, Box<dyn Playing>>,
}

impl Default for Demo {
    fn default() -> Self {
        let games = GameId::ALL.iter().filter_map(|&game| Some((game, game.demo(seed::random())?)));
        Self { games: games.collect() }
    }
}

impl Demo {
    /// A bot that never loses would otherwise record for as long as the menu is open.
    const LONGEST: Duration = Duration::from_secs(180);

    pub(super) fn update(&mut self, focus: Option<GameId>, elapsed: Duration, settings: &Settings) {
        let Some((id, game)) = focus.and_then(|id| Some((id, self.games.get_mut(&id)?))) else {
            return;
        };
        game.update(elapsed, settings, &mut Vec::new());
        if (game.is_shown_out() || Duration::from(game.now()) > Self::LONGEST)
            && let Some(fresh) = id.demo(seed::random())
        {
            *game = fresh;
        }
    }

    pub(super) fn scene(&self, game: GameId) -> Option<Scene<'_>> {
        self.games.get(&game).map(|game| game.scene())
    }
}
