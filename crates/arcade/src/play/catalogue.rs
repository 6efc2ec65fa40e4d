//! All that each game offers to play.

use std::sync::Arc;

use grid_core::{
    LevelNumber, Session, UnknownName,
    level::{self, LevelError},
};

use super::{
    game_setup::GameSetup,
    traits::{Playing, Setup},
};
use crate::{
    game_id::GameId,
    game_kit::{ArcadeGame, ModeInfo},
    store::Ranking,
    text::Phrase,
    with_game,
};

impl GameId {
    /// Each mode, as the menu first offers it.
    pub fn presets(self) -> Vec<Arc<dyn Setup>> {
        self.modes().iter().filter_map(|mode| self.preset(mode.name).ok()).collect()
    }

    /// The name of the mode that suits a newcomer.
    pub(crate) fn first_mode(self) -> &'static str {
        if self == Self::Tetris { "marathon" } else { "campaign" }
    }

    /// A mode of a later release is taken to be played for points.
    pub(crate) fn ranking(self, mode: &str) -> Ranking {
        self.mode(mode).map_or(Ranking::Score, ModeInfo::ranking)
    }

    /// The mode of that name. A campaign starts at its first level.
    pub fn preset(self, mode: &str) -> Result<Arc<dyn Setup>, UnknownName> {
        with_game!(self, G => Ok(Arc::new(GameSetup::<G>::of_mode(mode)?)))
    }

    pub fn level(self, level: LevelNumber) -> Option<Arc<dyn Setup>> {
        with_game!(self, G => Some(Arc::new(GameSetup::<G>::new(G::CAMPAIGN.config(level)?))))
    }

    /// The level in somebody's file.
    pub fn read_level(self, toml: &str) -> Result<Arc<dyn Setup>, LevelError> {
        with_game!(self, G => Ok(Arc::new(GameSetup::<G>::of_file(level::parse::<G>(toml)?))))
    }

    /// The position that illustrates a topic of the guide.
    pub(crate) fn example(self, topic: Phrase) -> Option<Box<dyn Playing>> {
        with_game!(self, G => G::example(topic).map(GameSetup::play_on))
    }

    /// A bot's game for the menus, some way in, so that even a still picture shows play.
    pub(crate) fn demo(self, seed: u64) -> Option<Box<dyn Playing>> {
        with_game!(self, G => {
            let mut session = Session::<G>::new(G::demo(), seed).ok()?;
            session.play(&mut G::best_bot(seed), G::DEMO_STEPS).ok()?;
            Some(GameSetup::play_on(session))
        })
    }
}
