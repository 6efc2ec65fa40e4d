//! The folders of finished and of suspended games. Both hold replay files.

use std::{
    cmp::Reverse,
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

use grid_core::{Named, ReplayError, ReplayHeader, limits};
use jiff::Timestamp;

use super::{Store, StoredName, Unusable, files_in};
use crate::{
    GameId, file,
    stage::{self, Playing},
};

/// How many of the newest replays are kept, beside those of records.
pub const KEPT_REPLAYS: usize = 200;
/// How many suspended games are kept of each game. An older one moves to the replays, where it
/// can still be taken over.
const KEPT_SAVES: usize = 3;

/// A stored game, by its header.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    pub path: PathBuf,
    pub game: GameId,
    pub header: ReplayHeader,
    pub date: Timestamp,
}

impl From<ReplayError> for Unusable {
    fn from(error: ReplayError) -> Self {
        match error {
            // A config that reads well but cannot be played asks for later rules.
            ReplayError::NewerFormat { .. } | ReplayError::Config(_) => Self::Newer,
            ReplayError::OtherGame { .. } => Self::Newer,
            _ => Self::Damaged,
        }
    }
}

impl Store {
    /// Finished games, newest first. Files that are not replays are passed over.
    pub fn replays(&mut self) -> Vec<Listing> {
        let listings = json_files(&self.home.replays()).filter_map(|path| {
            let json = file::read_text(&path, limits::BYTES).ok()?;
            let date = StoredName::of(&path).and_then(|name| name.time());
            listing(&path, &json, date.unwrap_or_else(|| modified(&path))).ok()
        });
        newest_first(listings.collect())
    }

    /// Suspended games, newest first.
    pub fn suspended(&mut self) -> Vec<Listing> {
        let listings = json_files(&self.home.saves()).filter_map(|path| {
            self.load(&path, limits::BYTES, &|json| listing(&path, json, modified(&path))).ok()?
        });
        let mut listings = newest_first(listings.collect());

        let mut seen = Vec::new();
        listings.retain(|listing| {
            seen.push(listing.game);
            seen.iter().filter(|&&game| game == listing.game).count() <= KEPT_SAVES
                || self.move_to_replays(&listing.path).is_err()
        });
        listings
    }

    /// Writes a game in progress.
    pub fn suspend(&mut self, path: &Path, replay_json: &str) {
        self.spare_save(path);
        if self.write(path, replay_json) {
            self.catch_up();
        }
    }

    /// The game in a suspended game's file, exactly as it was left, and where to save it from now.
    ///
    /// The file takes a new name, since another copy may still be playing that game and saving it.
    pub(crate) fn resume(&mut self, path: &Path) -> Option<(Box<dyn Playing>, PathBuf)> {
        let game = self.load(path, limits::BYTES, &|json| Ok(stage::resume(json)?)).ok()??;
        let claimed = self.home.saves().join(StoredName::for_game(&*game));
        Some((game, fs::rename(path, &claimed).map_or_else(|_| path.into(), |()| claimed)))
    }

    /// Forgets a suspended game that was finished or given up.
    pub(crate) fn discard(&mut self, path: &Path) {
        if path.exists() {
            self.noting_failure(fs::remove_file(path));
        }
    }

    /// Removes all but the newest replays. Those in `wanted` stay, and so does any file that the
    /// player named.
    pub(super) fn prune_replays(&mut self, wanted: &BTreeSet<StoredName>) {
        let folder = self.home.replays();
        let names: BTreeSet<_> =
            files_in(&folder).filter_map(|path| StoredName::of(&path)).collect();
        for name in names.iter().rev().filter(|name| !wanted.contains(name)).skip(KEPT_REPLAYS) {
            self.noting_failure(fs::remove_file(folder.join(name)));
        }
    }

    fn move_to_replays(&self, path: &Path) -> std::io::Result<()> {
        fs::create_dir_all(self.home.replays())?;
        fs::rename(path, self.home.replays().join(path.file_name().unwrap_or_default()))
    }
}

fn listing(path: &Path, json: &str, date: Timestamp) -> Result<Listing, Unusable> {
    let header = ReplayHeader::from_json(json)?;
    let game = GameId::from_name(&header.game).map_err(|_| Unusable::Newer)?;
    Ok(Listing { path: path.into(), game, header, date })
}

fn json_files(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    files_in(folder).filter(|path| path.extension() == Some("json".as_ref()))
}

fn modified(path: &Path) -> Timestamp {
    let time = path.metadata().and_then(|data| data.modified());
    time.ok().and_then(|time| time.try_into().ok()).unwrap_or_default()
}

fn newest_first(mut listings: Vec<Listing>) -> Vec<Listing> {
    listings.sort_by_key(|listing| Reverse(listing.date));
    listings
}
