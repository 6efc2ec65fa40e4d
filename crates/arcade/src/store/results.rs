//! Filing a finished game.

use std::collections::BTreeSet;

use grid_core::Named;
use jiff::Timestamp;

use super::{Outcome, Record, Records, Store, StoredName, Untouchable, files_in};
use crate::{GameId, file};

/// Thousands of times what the built-in modes can fill.
const RECORDS_LIMIT: usize = 64 << 20;

impl Store {
    /// A game's records: what is on the disk, and what is still waiting to get there.
    pub fn records(&mut self, game: GameId) -> Records {
        let stored = self.stored_records(game).unwrap_or_default();
        self.with_unsaved(game, stored)
    }

    /// Keeps a finished game's replay, and counts the game unless it was assisted.
    /// Returns whether all of it reached the disk.
    pub fn finish(&mut self, outcome: Outcome, name: StoredName, replay_json: &str) -> bool {
        let replay_kept = self.write(&self.home.replays().join(&name), replay_json);
        if !outcome.assisted {
            let date = name.time().unwrap_or_else(Timestamp::now);
            let record = Record { score: outcome.score, ticks: outcome.time, date, replay: name };
            self.unsaved.push((outcome, record));
        }

        let Some(_lock) = self.lock() else { return false };
        let waiting: BTreeSet<GameId> = self.unsaved.iter().map(|(o, _)| o.game).collect();
        for game in waiting {
            if let Ok(stored) = self.stored_records(game)
                && self.write(&self.home.records(game), &self.with_unsaved(game, stored).to_json())
            {
                self.unsaved.retain(|(outcome, _)| outcome.game != game);
            }
        }
        if let Some(wanted) = self.replays_of_records() {
            self.prune_replays(&wanted);
        }
        replay_kept && self.unsaved.is_empty()
    }

    fn stored_records(&mut self, game: GameId) -> Result<Records, Untouchable> {
        Ok(self.load(&self.home.records(game), RECORDS_LIMIT, Records::parse)?.unwrap_or_default())
    }

    fn with_unsaved(&self, game: GameId, mut records: Records) -> Records {
        for (outcome, record) in self.unsaved.iter().filter(|(outcome, _)| outcome.game == game) {
            records.add(outcome, record);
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
        let is_unread = |path: &std::path::PathBuf| {
            // A later release may have more games.
            let of_another_game = path.extension() == Some("json".as_ref()) && !ours.contains(path);
            of_another_game || file::is_set_aside(path)
        };
        (!files_in(&self.home.records_folder()).any(|path| is_unread(&path))).then_some(names)
    }
}
