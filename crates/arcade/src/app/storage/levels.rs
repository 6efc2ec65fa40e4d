//! Reading and writing the player's own levels.

use grid_core::LevelName;

use super::{
    answers::{Answer, Reply},
    requests::Storage,
};
use crate::{
    game_id::GameId,
    my_levels::{self, MyLevel},
    store::{FileId, Folder, Store},
};

impl Storage {
    /// With the records, which follow a level that is renamed.
    pub(in crate::app) fn reload_levels(&mut self) {
        self.has_changed_levels = false;
        self.reload_history();
        self.ask(|store| {
            Answer::Reply(Reply::Levels(store.levels().into_iter().map(MyLevel::of).collect()))
        });
    }

    pub(in crate::app) fn reload_changed_levels(&mut self) {
        if self.has_changed_levels {
            self.reload_levels();
        }
    }

    /// With no `file`, the first change makes one.
    pub(in crate::app) fn open_draft(
        &mut self,
        game: GameId,
        file: Option<FileId>,
        text: Option<String>,
    ) {
        let text = text.filter(|_| file.is_some());
        let file = file.unwrap_or_else(|| self.new_level_file(game));
        self.tell(|store| store.open_draft(file, text));
    }

    pub(in crate::app) fn save_draft(&mut self, game: GameId, text: String) {
        let spare = self.new_level_file(game);
        self.has_changed_levels = true;
        self.ask(move |store| {
            let saved = store.save_draft(text, spare).map(|[before, after]| {
                if let Some((old, new)) = before.text.zip(after.text)
                    && before.file == after.file
                {
                    follow_rename(store, game, &old, &new);
                }
                after.file
            });
            Answer::Reply(Reply::DraftSaved(saved))
        });
    }

    pub(in crate::app) fn rename_level(&mut self, level: &MyLevel, name: LevelName) {
        let (game, file) = (level.game, level.file.clone());
        self.tell(move |store| {
            let Some(old) = store.level_text(&file) else { return };
            let new = my_levels::renamed(&old, &name);
            if store.save_level(&file, &new) {
                follow_rename(store, game, &old, &new);
            }
        });
        self.reload_levels();
    }

    pub(in crate::app) fn copy_level(&mut self, level: &MyLevel, name: LevelName) {
        let (file, new) = (level.file.clone(), self.new_level_file(level.game));
        self.ask(move |store| {
            let text = store.level_text(&file).map(|text| my_levels::renamed(&text, &name));
            Answer::Reply(Reply::LevelKept(text.and_then(|text| store.keep_level(new, &text))))
        });
        self.reload_levels();
    }

    pub(in crate::app) fn keep_level(&mut self, game: GameId, text: String) {
        let new = self.new_level_file(game);
        self.ask(move |store| Answer::Reply(Reply::LevelKept(store.keep_level(new, &text))));
        self.reload_levels();
    }

    pub(in crate::app) fn delete_level(&mut self, file: FileId) {
        self.ask(|store| match store.delete_level(file) {
            Some(level) => Answer::Reply(Reply::LevelDeleted(MyLevel::of(level))),
            None => Answer::Done,
        });
        self.reload_levels();
    }

    pub(in crate::app) fn restore_level(&mut self, level: MyLevel) {
        self.tell(move |store| _ = store.keep_level(level.file, &level.text));
        self.reload_levels();
    }

    fn new_level_file(&mut self, game: GameId) -> FileId {
        Folder::Levels.file(format!("level-{:08x}.{game}.toml", self.rng.next_u64() as u32))
    }
}

/// Records are filed by all that is in a level, so they must follow it if only its name has changed.
fn follow_rename(store: &mut Store, game: GameId, old: &str, new: &str) {
    let category = |text: &str| Some(game.read_level(text).ok()?.category());
    let nameless = |text| category(&my_levels::renamed(text, &"-".parse().ok()?));
    if my_levels::name_of(old) != my_levels::name_of(new)
        && nameless(old) == nameless(new)
        && let Some((old, new)) = category(old).zip(category(new))
        && old.level.or(new.level).is_none()
    {
        store.move_records(game, &old, new);
    }
}
