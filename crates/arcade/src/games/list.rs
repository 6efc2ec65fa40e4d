//! From a [`GameId`] to the game.

use std::sync::LazyLock;

use grid_core::{LevelNumber, Named, Stars};

use crate::{
    game_id::GameId,
    game_kit::{ArcadeGame, GameInfo, ModeInfo},
    palette::Rgb,
    settings::{Setting, general_settings},
    store::Records,
    text::Phrase,
};

/// Evaluates an expression with a type name bound to the rules of a [`GameId`].
#[macro_export]
macro_rules! with_game {
    ($id:expr, $game:ident => $body:expr) => {
        match $id {
            $crate::GameId::Onet => {
                type $game = $crate::games::onet::Onet;
                $body
            }
            $crate::GameId::Tetris => {
                type $game = $crate::games::blocks::Tetris;
                $body
            }
            $crate::GameId::Match3 => {
                type $game = $crate::games::sushi::Match3;
                $body
            }
            $crate::GameId::Snake => {
                type $game = $crate::games::snake::Snake;
                $body
            }
        }
    };
}

/// The general settings, and then each game's.
pub fn all_settings() -> &'static [Setting] {
    static ALL: LazyLock<Vec<Setting>> = LazyLock::new(|| {
        general_settings().chain(GameId::ALL.iter().flat_map(|game| game.settings())).collect()
    });
    &ALL
}

impl GameId {
    pub fn info(self) -> GameInfo {
        with_game!(self, G => G::INFO)
    }

    pub fn title(self) -> Phrase {
        self.info().title
    }

    pub fn accent(self) -> Rgb {
        self.info().accent
    }

    pub fn modes(self) -> &'static [ModeInfo] {
        with_game!(self, G => G::MODES)
    }

    pub(crate) fn mode(self, name: &str) -> Option<ModeInfo> {
        self.modes().iter().copied().find(|mode| mode.name == name)
    }

    pub(crate) fn settings(self) -> Vec<Setting> {
        with_game!(self, G => G::settings())
    }

    pub(crate) fn has_diagram(self, topic: Phrase) -> bool {
        with_game!(self, G => G::has_diagram(topic))
    }

    pub fn levels(self) -> Vec<LevelNumber> {
        with_game!(self, G => G::CAMPAIGN.numbers().collect())
    }

    /// The index of the chapter that a level is in.
    pub fn chapter_of(self, level: LevelNumber) -> usize {
        let chapters = self.info().chapters;
        chapters.iter().rposition(|chapter| chapter.first_level <= level.get()).unwrap_or(0)
    }

    /// The title and the text of the topic that a level is the first to use.
    pub(crate) fn idea_of(self, level: LevelNumber) -> Option<(Phrase, Phrase)> {
        let GameInfo { ideas, guide, .. } = self.info();
        let &(_, idea) = ideas.iter().find(|&&(first, _)| first == level.get())?;
        guide.iter().copied().find(|&(topic, _)| topic == idea)
    }

    /// The text of a built-in level's file.
    pub fn level_file(self, level: LevelNumber) -> Option<&'static str> {
        with_game!(self, G => G::CAMPAIGN.file(level))
    }

    /// Whether the menus let the player start a level.
    pub(crate) fn is_open(self, level: LevelNumber, records: &Records) -> bool {
        let is_won = |level| records.progress(level).stars != Stars::None;
        let is_passed = |level| {
            let losses = records.progress(level).losses;
            is_won(level) || self.info().losses_to_pass.is_some_and(|enough| losses >= enough)
        };
        is_won(level) || level.previous().is_none_or(is_passed)
    }
}
