//! How the navigator adds, renames, copies and deletes the player's own levels.

use grid_core::{LevelName, LevelNameError};

use super::navigator::Navigator;
use crate::{
    game_id::GameId,
    menu::{Command, PageId},
    my_levels::MyLevel,
    store::FileId,
    text::Phrase,
};

impl Navigator {
    /// Adds a level unless it is there already, and opens its page.
    pub(super) fn keep_level(&mut self, game: GameId, text: String) {
        self.layers.is_loading = true;
        self.storage.keep_level(game, text);
    }

    pub(super) fn rename_level(&mut self, file: &FileId, name: LevelName) {
        if let Some(level) = self.my_levels.get(file) {
            self.storage.rename_level(level, name);
        }
    }

    /// The copy has the first free name of "Maze 2", "Maze 3" and so on.
    pub(super) fn copy_level(&mut self, file: &FileId) {
        let Some(level) = self.my_levels.get(file).cloned() else { return };
        let language = self.preferences.language();
        let titles: Vec<_> =
            self.my_levels.all.iter().flatten().map(|it| it.title(language)).collect();
        let stem: String = level.title(language).chars().take(LevelName::MAX_CHARS - 4).collect();
        let mut names = (2..1000).map(|number| format!("{stem} {number}"));
        let Some(Ok(name)) = names.find(|name| !titles.contains(name)).map(|it| it.parse()) else {
            return;
        };
        self.back();
        self.layers.is_loading = true;
        self.storage.copy_level(&level, name);
    }

    /// Its records stay, and are its own again if it is brought back.
    pub(super) fn delete_level(&mut self, file: FileId) {
        self.storage.delete_level(file);
        self.layers.pop();
        self.show_my_levels();
    }

    pub(super) fn offer_to_restore(&mut self, level: MyLevel) {
        self.my_levels.deleted.push(level);
        self.rebuild_page();
        if let Some(page) = self.layers.page_mut() {
            page.focus_on_command(|command| matches!(command, Command::RestoreLevel));
        }
    }

    /// The player may have changed a file by hand, which must not be overwritten with its old text.
    pub(super) fn reread_shown_levels(&mut self) {
        if matches!(
            self.layers.page_id(),
            Some(PageId::MyLevels | PageId::MyLevel(_) | PageId::Together(..))
        ) {
            self.storage.reload_levels();
        }
    }

    pub(super) fn picture_own_level(&mut self) {
        let Some(PageId::MyLevel(file)) = self.layers.page_id() else { return };
        let setup = self.my_levels.get(file).and_then(|level| level.setup.as_deref().ok());
        self.exhibits.own_level = setup.and_then(|setup| self.sample(setup, None).ok());
    }

    pub(super) fn restore_level(&mut self) {
        if let Some(level) = self.my_levels.deleted.pop() {
            self.storage.restore_level(level);
        }
    }

    /// What was typed, or why it cannot be a level's name.
    pub(super) fn level_name(&self, typed: &str) -> Result<LevelName, String> {
        let language = self.preferences.language();
        match typed.trim().parse::<LevelName>() {
            Ok(name) if !name.as_str().is_empty() => Ok(name),
            Err(LevelNameError::TooLong) => {
                Err(language.count(Phrase::NameTooLong, LevelName::MAX_CHARS))
            }
            _ => Err(language.say(Phrase::NameNeeded).into()),
        }
    }

    fn show_my_levels(&mut self) {
        match self.layers.page_id() {
            Some(PageId::MyLevels) => self.rebuild_page(),
            _ => self.open(PageId::MyLevels),
        }
    }
}
