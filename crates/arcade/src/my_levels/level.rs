use std::sync::Arc;

use grid_core::{Named, level::LevelError};

use super::name::name_of;
use crate::{
    game_id::GameId,
    play::Setup,
    store::{FileId, LevelFile, game_in_name},
    text::{Language, Phrase},
};

const MOST_LINES_TRIED: usize = 20;

#[derive(Clone, Debug)]
pub struct MyLevel {
    pub file: FileId,
    pub text: String,
    pub game: GameId,
    /// Or why it cannot be played yet.
    pub setup: Result<Arc<dyn Setup>, LevelError>,
}

impl MyLevel {
    /// A file that several games can read is taken to be for the first of them.
    pub fn of(LevelFile { file, text, .. }: LevelFile) -> Self {
        let game = games_of_level(&file.name.to_string_lossy(), &text)[0];
        Self { setup: game.read_level(&text), file, text, game }
    }

    pub fn title(&self, language: Language) -> String {
        name_of(&self.text).unwrap_or_else(|| language.say(Phrase::UnnamedLevel).into())
    }
}

/// The games that a level file may be for, and never none: the one in its name, else those that can
/// play it, else the one whose keys it has most of.
pub fn games_of_level(file_name: &str, text: &str) -> Vec<GameId> {
    if let Some(game) = game_in_name(file_name) {
        return vec![game];
    }
    let games = GameId::ALL.iter().copied();
    let readers: Vec<_> = games.clone().filter(|game| game.read_level(text).is_ok()).collect();
    if !readers.is_empty() {
        return readers;
    }
    // Line by line, since one fault hides the rest.
    let lines = || text.lines().filter(|line| line.contains('=')).take(MOST_LINES_TRIED);
    let refusals = |game: &GameId| lines().filter(|line| game.read_level(line).is_err()).count();
    Vec::from_iter(games.min_by_key(refusals))
}
