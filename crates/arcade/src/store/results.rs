//! Filing a finished game.

use std::{
    collections::BTreeSet,
    mem,
    path::{Path, PathBuf},
};

use grid_core::Named;

use super::{Outcome, Records, Store, StoredName, Untouchable, files_in};
use crate::{GameId, file};

/// Thousands of times what the built-in modes can fill.
const RECORDS_LIMIT: usize = 64 << 20;

/// The parts of a finished game that are not on the disk yet.
#[derive(Debug)]
pub(super) struct Unsaved {
    name: StoredName,
    replay_json: Option<String>,
    outcome: Option<Outcome>,
    /// Until the rest is safe, the game's last save is all that would survive.
    save: Option<PathBuf>,
}

impl Store {
    /// A game's records: what is on the disk, and what is still waiting to get there.
    pub fn records(&mut self, game: GameId) -> Records {
        let stored = self.stored_records(game).unwrap_or_default();
        self.with_unsaved(game, stored)
    }

    /// Keeps a finished game's replay, counts the game unless it was assisted, and then deletes
    /// its `save`.
    pub fn finish(
        &mut self,
        outcome: Outcome,
        name: StoredName,
        replay_json: String,
        save: PathBuf,
    ) {
        let outcome = Some(outcome).filter(|outcome| !outcome.assisted);
        self.unsaved.push(Unsaved {
            name,
            replay_json: Some(replay_json),
            outcome,
            save: Some(save),
        });
        self.catch_up();
    }

    /// Writes the results that are waiting, as far as the disk takes them.
    pub(crate) fn catch_up(&mut self) {
        if self.unsaved.is_empty() {
            return;
        }
        self.locked(|store| {
            for mut game in mem::take(&mut store.unsaved) {
                if !store.file_away(&mut game) {
                    store.unsaved.push(game);
                }
            }
            if let Some(wanted) = store.replays_of_records() {
                store.prune_replays(&wanted);
            }
        });
    }

    /// Notes that a save is in use again, as it is when undo brings a lost game back.
    pub(super) fn spare_save(&mut self, path: &Path) {
        for game in &mut self.unsaved {
            game.save.take_if(|save| save == path);
        }
    }

    /// Returns whether all of the game is now on the disk.
    fn file_away(&mut self, game: &mut Unsaved) -> bool {
        let replay = self.home.replays().join(&game.name);
        game.replay_json.take_if(|json| self.write(&replay, json));
        // A small record may fit where its replay does not, and an unlock is worth keeping alone.
        game.outcome.take_if(|outcome| self.count(outcome, &game.name));
        if game.outcome.is_some() || game.replay_json.is_some() {
            return false;
        }
        game.save.iter().for_each(|save| self.discard(save));
        true
    }

    /// Returns whether the records on the disk now hold the outcome.
    fn count(&mut self, outcome: &Outcome, name: &StoredName) -> bool {
        self.stored_records(outcome.game).is_ok_and(|mut records| {
            records.add(outcome, name);
            self.write(&self.home.records(outcome.game), &records.to_json())
        })
    }

    fn stored_records(&mut self, game: GameId) -> Result<Records, Untouchable> {
        Ok(self.load(&self.home.records(game), RECORDS_LIMIT, &Records::parse)?.unwrap_or_default())
    }

    fn with_unsaved(&self, game: GameId, mut records: Records) -> Records {
        for Unsaved { outcome, name, .. } in &self.unsaved {
            if let Some(outcome) = outcome.as_ref().filter(|outcome| outcome.game == game) {
                records.add(outcome, name);
            }
        }
        records
    }

    /// Every replay that a record points at, or `None` if some records cannot be read.
    fn replays_of_records(&mut self) -> Option<BTreeSet<StoredName>> {
        let mut names = BTreeSet::new();
        for &game in GameId::ALL {
            let stored = self.stored_records(game).ok()?;
            names.extend(self.with_unsaved(game, stored).replays().cloned());
        }
        let ours: Vec<_> = GameId::ALL.iter().map(|&game| self.home.records(game)).collect();
        let is_unread = |path: &PathBuf| {
            // A later release may have more games.
            let of_another_game = path.extension() == Some("json".as_ref()) && !ours.contains(path);
            of_another_game || file::is_set_aside(path)
        };
        (!files_in(&self.home.records_folder()).any(|path| is_unread(&path))).then_some(names)
    }
}
