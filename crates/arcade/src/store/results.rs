//! Filing finished games, and holding on to those that the disk will not take yet.

use std::collections::BTreeSet;

use grid_core::Named;

use super::{
    careful_files::{self, CarefulFiles, Untouchable},
    files::{FileId, Folder},
    name::StoredName,
    records::{Outcome, Records},
    replays_and_saves,
};
use crate::game_id::GameId;

/// Thousands of times what the built-in modes can fill.
pub(super) const RECORDS_LIMIT: usize = 64 << 20;

/// Results that are not stored yet. They still count, and are offered to the disk again.
#[derive(Debug, Default)]
pub(super) struct PendingResults(Vec<Pending>);

/// The parts of a finished game that are not stored yet.
#[derive(Debug)]
struct Pending {
    name: StoredName,
    replay_json: Option<String>,
    outcome: Option<Outcome>,
    /// Until the rest is safe, the game's last save is all that would survive.
    save: Option<FileId>,
}

impl PendingResults {
    pub(super) fn add(&mut self, outcome: Outcome, name: StoredName, json: String, save: FileId) {
        let (replay_json, outcome, save) = (Some(json), Some(outcome), Some(save));
        self.0.push(Pending {
            name,
            replay_json,
            outcome: outcome.filter(|it| !it.assisted),
            save,
        });
    }

    /// A game's records: what is stored, and what is still waiting to be.
    pub(super) fn records(&self, files: &mut CarefulFiles, game: GameId) -> Records {
        self.added_to(stored_records(files, game).unwrap_or_default(), game)
    }

    /// Writes the results, as far as the disk takes them.
    pub(super) fn write(&mut self, files: &mut CarefulFiles) {
        if self.0.is_empty() {
            return;
        }
        files.locked(|files| {
            self.0.retain_mut(|game| !game.write(files));
            if let Some(wanted) = self.replays_of_records(files) {
                replays_and_saves::prune(files, &wanted);
            }
        });
    }

    /// Notes that a save is in use again, as it is when undo brings a lost game back.
    pub(super) fn spare(&mut self, save: &FileId) {
        for game in &mut self.0 {
            game.save.take_if(|own| own == save);
        }
    }

    /// The name and the text of each replay that is not stored yet.
    pub(super) fn replays(&self) -> impl Iterator<Item = (&StoredName, &String)> {
        self.0.iter().filter_map(|game| Some((&game.name, game.replay_json.as_ref()?)))
    }

    pub(super) fn added_to(&self, mut records: Records, game: GameId) -> Records {
        for Pending { outcome, name, .. } in &self.0 {
            if let Some(outcome) = outcome.as_ref().filter(|outcome| outcome.game == game) {
                records.add(outcome, name);
            }
        }
        records
    }

    /// Every replay that a record points at, or `None` if some records cannot be read.
    fn replays_of_records(&self, files: &mut CarefulFiles) -> Option<BTreeSet<StoredName>> {
        let mut names = BTreeSet::new();
        for &game in GameId::ALL {
            names.extend(self.added_to(stored_records(files, game).ok()?, game).replays().cloned());
        }
        let is_unread = |file: &FileId| {
            // A later release may have more games.
            let is_ours = *file == FileId::daily()
                || GameId::ALL.iter().any(|&game| FileId::records(game) == *file);
            (file.is_json() && !is_ours) || careful_files::is_set_aside(file)
        };
        (!files.raw.list(Folder::Records).iter().any(is_unread)).then_some(names)
    }
}

impl Pending {
    /// Returns whether all of the game is stored.
    fn write(&mut self, files: &mut CarefulFiles) -> bool {
        let replay = Folder::Replays.file(&self.name);
        self.replay_json.take_if(|json| files.write(&replay, json.as_bytes()));
        // A small record may fit where its replay does not, and an unlock is worth keeping alone.
        self.outcome.take_if(|outcome| {
            stored_records(files, outcome.game).is_ok_and(|mut records| {
                records.add(outcome, &self.name);
                files.write(&FileId::records(outcome.game), records.to_json().as_bytes())
            })
        });
        let is_stored = self.outcome.is_none() && self.replay_json.is_none();
        self.save.iter().filter(|_| is_stored).for_each(|save| files.remove(save));
        is_stored
    }
}

pub(super) fn stored_records(
    files: &mut CarefulFiles,
    game: GameId,
) -> Result<Records, Untouchable> {
    Ok(files.load_text(&FileId::records(game), RECORDS_LIMIT, Records::parse)?.unwrap_or_default())
}
