//! Filing finished games, and holding on to those that the disk will not take yet.

use std::collections::BTreeSet;

use grid_core::Named;

use super::{
    careful_files::{self, CarefulFiles, RECORDS_LIMIT, Untouchable},
    files::{FileId, Folder},
    match_records::{MatchOutcome, MatchRecords},
    name::StoredName,
    records::{Outcome, Records},
    replays_and_saves,
};
use crate::game_id::GameId;

/// Results that are not stored yet. They still count, and are offered to the disk again.
#[derive(Debug, Default)]
pub(super) struct PendingResults(Vec<Pending>);

/// The parts of a finished game that are not stored yet.
#[derive(Debug)]
struct Pending {
    name: StoredName,
    replay_json: Option<String>,
    folder: Folder,
    outcome: Option<Counted>,
    /// Until the rest is safe, the game's last save is all that would survive.
    save: Option<FileId>,
}

/// What a result adds to the records.
#[derive(Debug)]
pub(super) enum Counted {
    Game(Outcome),
    Match(MatchOutcome),
}

impl PendingResults {
    pub(super) fn add(&mut self, outcome: Counted, name: StoredName, json: String, save: FileId) {
        let (folder, counts) = match &outcome {
            Counted::Game(game) => (Folder::Replays, !game.assisted),
            Counted::Match(contest) => (Folder::MatchReplays, !contest.against.is_empty()),
        };
        let (replay_json, outcome, save) = (Some(json), counts.then_some(outcome), Some(save));
        self.0.push(Pending { name, replay_json, folder, outcome, save });
    }

    /// A game's records: what is stored, and what is still waiting to be.
    pub(super) fn records(&self, files: &mut CarefulFiles, game: GameId) -> Records {
        self.added_to(stored_records(files, game).unwrap_or_default(), game)
    }

    /// The matches against bots: those that are stored, and those still waiting to be.
    pub(super) fn match_records(&self, files: &mut CarefulFiles) -> MatchRecords {
        let mut records = MatchRecords::stored(files).unwrap_or_default();
        for Pending { outcome, name, .. } in &self.0 {
            if let Some(Counted::Match(outcome)) = outcome {
                records.add(outcome, name);
            }
        }
        records
    }

    /// Writes the results, as far as the disk takes them.
    pub(super) fn write(&mut self, files: &mut CarefulFiles) {
        if self.0.is_empty() {
            return;
        }
        files.locked(|files| {
            self.0.retain_mut(|game| !game.write(files));
            if let Some(wanted) = self.replays_of_records(files) {
                replays_and_saves::prune(files, Folder::Replays, &wanted);
            }
            replays_and_saves::prune(files, Folder::MatchReplays, &BTreeSet::new());
        });
    }

    /// Notes that a save is in use again, as it is when undo brings a lost game back.
    pub(super) fn spare(&mut self, save: &FileId) {
        for game in &mut self.0 {
            game.save.take_if(|own| own == save);
        }
    }

    /// The file and the text of each replay that is not stored yet.
    pub(super) fn replays(&self) -> impl Iterator<Item = (FileId, &String)> {
        self.0
            .iter()
            .filter_map(|game| Some((game.folder.file(&game.name), game.replay_json.as_ref()?)))
    }

    pub(super) fn added_to(&self, mut records: Records, game: GameId) -> Records {
        for Pending { outcome, name, .. } in &self.0 {
            if let Some(Counted::Game(outcome)) = outcome
                && outcome.game == game
            {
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
            let is_ours = [FileId::daily(), FileId::matches()].contains(file)
                || GameId::ALL.iter().any(|&game| FileId::records(game) == *file);
            (file.is_json() && !is_ours) || careful_files::is_set_aside(file)
        };
        (!files.raw.list(Folder::Records).iter().any(is_unread)).then_some(names)
    }
}

impl Pending {
    /// Returns whether all of the game is stored.
    fn write(&mut self, files: &mut CarefulFiles) -> bool {
        let replay = self.folder.file(&self.name);
        self.replay_json.take_if(|json| files.write(&replay, json.as_bytes()));
        // A small record may fit where its replay does not, and an unlock is worth keeping alone.
        self.outcome.take_if(|outcome| match outcome {
            Counted::Game(outcome) => {
                stored_records(files, outcome.game).is_ok_and(|mut records| {
                    records.add(outcome, &self.name);
                    files.write(&FileId::records(outcome.game), records.to_json().as_bytes())
                })
            }
            Counted::Match(outcome) => MatchRecords::stored(files).is_ok_and(|mut records| {
                records.add(outcome, &self.name);
                files.write(&FileId::matches(), records.to_json().as_bytes())
            }),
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
