//! Reading and writing the player's own levels.

use super::{
    answers::{Answer, Reply},
    requests::Storage,
};
use crate::{
    game_id::GameId,
    my_levels::MyLevel,
    store::{FileId, Folder},
};

impl Storage {
    pub(in crate::app) fn reload_levels(&mut self) {
        self.has_changed_levels = false;
        self.ask(|store| {
            Answer::Reply(Reply::Levels(store.levels().into_iter().map(MyLevel::of).collect()))
        });
    }

    pub(in crate::app) fn reload_changed_levels(&mut self) {
        if self.has_changed_levels {
            self.reload_levels();
        }
    }

    pub(in crate::app) fn new_level_file(&mut self, game: GameId) -> FileId {
        Folder::Levels.file(format!("level-{:08x}.{game}.toml", self.rng.next_u64() as u32))
    }

    pub(in crate::app) fn save_level(&mut self, file: FileId, text: String) {
        self.has_changed_levels = true;
        self.tell(move |store| _ = store.save_level(&file, &text));
    }

    /// Records are filed by all that is in a level, so they must follow it to its new name.
    pub(in crate::app) fn rename_level(&mut self, level: &MyLevel, text: String) {
        let (game, file) = (level.game, level.file.clone());
        let category = |text: &str| Some(game.read_level(text).ok()?.category());
        let categories = category(&level.text).zip(category(&text));
        self.tell(move |store| {
            if store.save_level(&file, &text)
                && let Some((old, new)) = categories.filter(|(old, _)| old.level.is_none())
            {
                store.move_records(game, &old, new);
            }
        });
        self.reload_history();
        self.reload_levels();
    }

    pub(in crate::app) fn keep_level(&mut self, game: GameId, text: String) {
        let new = self.new_level_file(game);
        self.ask(move |store| Answer::Reply(Reply::LevelKept(store.keep_level(new, &text))));
        self.reload_levels();
    }
}
