//! Everything that can be asked of the store.

use std::mem;

use grid_core::{ReplayError, ReplayHeader, limits};

use super::{
    careful_files::{CarefulFiles, Untouchable},
    daily::{DailyChange, DailyLog, PendingDaily},
    draft::DraftFile,
    files::{FileId, Files},
    levels::{self, LevelFile},
    match_records::{MatchOutcome, MatchRecords},
    name::StoredName,
    notice::Notice,
    records::{Category, Outcome, Records},
    replays_and_saves::{self, DatedFile, Listing},
    results::{self, Counted, PendingResults},
    transfer::{self, Exported, Rules},
};
use crate::{
    game_id::GameId,
    settings::{Setting, Settings, SettingsFile},
};

/// One player's files. Its calls may wait for a disk, so the arcade makes them through a
/// [`StoreRunner`](super::StoreRunner).
#[derive(Debug)]
pub struct Store {
    files: CarefulFiles,
    pending: PendingResults,
    draft: Option<DraftFile>,
    pending_daily: PendingDaily,
}

impl Store {
    pub fn new(files: impl Files + 'static) -> Self {
        let (pending, pending_daily, draft) = Default::default();
        Self { files: CarefulFiles::new(Box::new(files)), pending, pending_daily, draft }
    }

    /// What the player has not been told yet.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        mem::take(&mut self.files.notices)
    }

    /// The settings. On a first run this writes the file, so that there is one to edit.
    pub fn load_settings(&mut self, known: &'static [Setting]) -> Settings {
        match self.files.load_settings(known) {
            Ok(Some(SettingsFile { settings, mistakes, .. })) => {
                self.files.notices.extend(Notice::bad_settings(&mistakes));
                settings
            }
            Ok(None) => {
                self.save_settings(known, &Settings::default(), &Settings::default());
                Settings::default()
            }
            Err(Untouchable) => Settings::default(),
        }
    }

    /// The settings, with no file changed and no notice.
    pub fn peek_settings(&self, known: &'static [Setting]) -> Settings {
        let bytes =
            self.files.raw.read(&FileId::settings(), SettingsFile::LIMIT).unwrap_or_default();
        SettingsFile::parse(known, &bytes).map(|file| file.settings).unwrap_or_default()
    }

    /// Writes what differs between `old` and `new`. The rest of the file stays as its owner, or
    /// another running copy, left it.
    pub fn save_settings(&mut self, known: &'static [Setting], old: &Settings, new: &Settings) {
        self.files.locked(|files| {
            if let Ok(file) = files.load_settings(known) {
                let mut file = file.unwrap_or_else(|| SettingsFile::fresh(known, old));
                file.update(old, new);
                files.write(&FileId::settings(), file.bytes());
            }
        });
    }

    pub fn records(&mut self, game: GameId) -> Records {
        self.pending.records(&mut self.files, game)
    }

    pub fn match_records(&mut self) -> MatchRecords {
        self.pending.match_records(&mut self.files)
    }

    pub fn daily_log(&mut self) -> DailyLog {
        self.pending_daily.log(&mut self.files)
    }

    pub fn change_daily(&mut self, change: DailyChange) {
        self.pending_daily.add(change);
        self.pending_daily.write(&mut self.files);
    }

    /// Keeps a finished game's replay, counts the game unless it was assisted, and then deletes
    /// its `save`.
    pub fn finish_game(&mut self, outcome: Outcome, name: StoredName, json: String, save: FileId) {
        self.pending.add(Counted::Game(outcome), name, json, save);
        self.retry_results();
    }

    /// As [`finish_game`](Self::finish_game), for a match.
    pub fn finish_match(
        &mut self,
        outcome: MatchOutcome,
        name: StoredName,
        json: String,
        save: FileId,
    ) {
        self.pending.add(Counted::Match(outcome), name, json, save);
        self.retry_results();
    }

    /// Writes the results that the disk refused before.
    pub(crate) fn retry_results(&mut self) {
        self.pending_daily.write(&mut self.files);
        self.pending.write(&mut self.files);
    }

    /// The files among the finished games, newest first. None is read.
    pub fn replay_files(&self) -> Vec<DatedFile> {
        replays_and_saves::replay_files(&self.files)
    }

    /// A finished game, with what `describe` makes of its text. `None` if the file is no replay.
    pub fn replay<T>(&self, file: DatedFile, describe: impl Fn(&str) -> T) -> Option<Listing<T>> {
        replays_and_saves::replay(&self.files, file, describe)
    }

    /// Suspended games, newest first, each with what `describe` makes of its text.
    pub fn suspended<T>(&mut self, describe: impl Fn(&str) -> T) -> Vec<Listing<T>> {
        let daily = self.daily_log();
        replays_and_saves::saves(&mut self.files, |it| daily.protects(it.game, &it.file), describe)
    }

    /// Whether any stored game but the one in `own` passes a test of its header and its text.
    pub(crate) fn has_other_game(
        &self,
        own: &FileId,
        test: impl Fn(&ReplayHeader, &str) -> bool,
    ) -> bool {
        replays_and_saves::any_other(&self.files, own, test)
    }

    /// What `open` makes of a replay. One that is faulty stays where it is.
    pub(crate) fn open_replay<T>(
        &self,
        file: &FileId,
        open: impl FnOnce(&str) -> Result<T, ReplayError>,
    ) -> Result<T, Notice> {
        open(&self.files.read_text(file, limits::BYTES)?)
            .map_err(|cause| Notice::faulty(file, cause))
    }

    /// Writes a game in progress.
    pub fn suspend(&mut self, save: &FileId, replay_json: &str) {
        self.pending.spare(save);
        if self.files.write(save, replay_json.as_bytes()) {
            self.retry_results();
        }
    }

    /// What `open` makes of a suspended game, and where to save that game from now on.
    ///
    /// The file takes the `new_name`, since another copy may still be playing that game and saving it.
    pub(crate) fn resume<T>(
        &mut self,
        save: FileId,
        new_name: FileId,
        open: impl Fn(&str) -> Result<T, ReplayError>,
    ) -> Option<(T, FileId)> {
        let game = self.files.load_text(&save, limits::BYTES, |json| Ok(open(json)?)).ok()??;
        Some((game, if self.files.raw.rename(&save, &new_name).is_ok() { new_name } else { save }))
    }

    /// Forgets a suspended game that was given up.
    pub(crate) fn discard(&mut self, file: &FileId) {
        self.files.remove(file);
    }

    /// The player's own levels, newest first.
    pub fn levels(&mut self) -> Vec<LevelFile> {
        levels::levels(&mut self.files)
    }

    /// As it is now, which may not be as it was listed. A fault leaves a notice.
    pub(crate) fn level_text(&mut self, file: &FileId) -> Option<String> {
        levels::text(&mut self.files, file)
    }

    /// Returns whether it is stored.
    pub(crate) fn save_level(&mut self, file: &FileId, text: &str) -> bool {
        self.files.write(file, text.as_bytes())
    }

    /// Adds a level as `new`, unless it is there already. Returns the file that has it.
    pub(crate) fn keep_level(&mut self, new: FileId, text: &str) -> Option<FileId> {
        levels::keep(&mut self.files, new, text)
    }

    /// Returns what it was, if it is gone.
    pub(crate) fn delete_level(&mut self, file: FileId) -> Option<LevelFile> {
        levels::delete(&mut self.files, file)
    }

    /// Says where the editor's draft is to go from now on, and what that file holds.
    pub(crate) fn open_draft(&mut self, file: FileId, text: Option<String>) {
        self.draft = Some(DraftFile { file, text });
    }

    /// Returns the draft's file as it was and as it is, unless nothing could be written.
    pub(crate) fn save_draft(&mut self, text: String, spare: FileId) -> Option<[DraftFile; 2]> {
        let draft = self.draft.as_mut()?;
        let before = draft.clone();
        draft.save(&mut self.files, text, spare).then(|| [before, draft.clone()])
    }

    /// Files the results of one category under another, which has none.
    pub(crate) fn move_records(&mut self, game: GameId, from: &Category, to: Category) {
        self.files.locked(|files| {
            if let Ok(mut records) = results::stored_records(files, game)
                && records.move_board(from, to)
            {
                files.write(&FileId::records(game), records.to_json().as_bytes());
            }
        });
    }

    /// The whole profile as one file. There is a notice for each stored file that it leaves out.
    pub fn export_profile(&mut self, rules: &Rules) -> Result<Exported, Notice> {
        self.retry_results();
        let daily = self.daily_log();
        self.files.locked(|files| transfer::export(files, &self.pending, &daily, rules))
    }

    /// Merges an exported profile into this one. Returns [`Notice::Imported`], or else why not.
    ///
    /// Settings, records and games that were read before this are out of date.
    pub fn import_profile(&mut self, rules: &Rules, file: &[u8]) -> Notice {
        self.retry_results();
        transfer::import(&mut self.files, file, rules).map_or_else(|why| why, Notice::Imported)
    }
}
