//! All that each game offers to play.

use std::sync::Arc;

use grid_core::{
    LevelNumber, Session, UnknownName,
    level::{self, LevelError},
};

use super::{
    example::PlayingExample,
    game_setup::GameSetup,
    traits::{Playing, Setup},
};
use crate::{
    game_id::GameId,
    game_kit::{ArcadeGame, ModeInfo, Outline},
    settings::SettingsPage,
    store::Ranking,
    text::Phrase,
    with_game,
};

impl GameId {
    /// Each mode, as the menu first offers it.
    pub fn presets(self) -> Vec<Arc<dyn Setup>> {
        self.modes().iter().filter_map(|mode| self.offered_mode(mode.name)).collect()
    }

    pub(crate) fn offered_mode(self, mode: &str) -> Option<Arc<dyn Setup>> {
        with_game!(self, G => Some(Arc::new(GameSetup::<G>::first_choice(mode).ok()?)))
    }

    pub fn offered_level(self, level: LevelNumber) -> Option<Arc<dyn Setup>> {
        with_game!(self, G => Some(Arc::new(GameSetup::<G>::new(G::CAMPAIGN.config(level)?).offered())))
    }

    /// A mode of a later release is taken to be played for points.
    pub(crate) fn ranking(self, mode: &str) -> Ranking {
        self.mode(mode).map_or(Ranking::Score, ModeInfo::ranking)
    }

    /// The mode of that name, as the rules have it. A campaign starts at its first level.
    pub fn preset(self, mode: &str) -> Result<Arc<dyn Setup>, UnknownName> {
        with_game!(self, G => Ok(Arc::new(GameSetup::<G>::of_mode(mode)?)))
    }

    pub fn level(self, level: LevelNumber) -> Option<Arc<dyn Setup>> {
        with_game!(self, G => Some(Arc::new(GameSetup::<G>::new(G::CAMPAIGN.config(level)?))))
    }

    /// What to play in order to try a page of settings.
    pub(crate) fn tryout(self, page: SettingsPage) -> Option<Arc<dyn Setup>> {
        with_game!(self, G => Some(Arc::new(GameSetup::<G>::new(G::tryout(page)?))))
    }

    /// The level in somebody's file.
    pub fn read_level(self, toml: &str) -> Result<Arc<dyn Setup>, LevelError> {
        with_game!(self, G => Ok(Arc::new(GameSetup::<G>::of_file(level::parse::<G>(toml)?))))
    }

    /// What illustrates a topic of the guide.
    pub(crate) fn example(self, topic: Phrase) -> Option<PlayingExample> {
        with_game!(self, G => G::example(topic).map(PlayingExample::new))
    }

    pub(crate) fn poster(self, mode: &str) -> Option<Box<dyn Playing>> {
        const SEED: u64 = 1;
        with_game!(self, G => {
            let &(_, file, steps) = G::POSTERS.iter().find(|(name, ..)| *name == mode)?;
            let mut session = Session::<G>::new(level::parse::<G>(file).ok()?, SEED).ok()?;
            session.play(&mut G::best_bot(SEED), steps).ok()?;
            // A game in which no time has passed would be shown being dealt.
            session.tick(&mut ());
            Some(GameSetup::play_on(session))
        })
    }

    pub(crate) fn outline(self, level: LevelNumber) -> Option<Outline> {
        with_game!(self, G => G::outline(&G::CAMPAIGN.config(level)?))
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
