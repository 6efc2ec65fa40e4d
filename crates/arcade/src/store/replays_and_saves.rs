//! The folders of finished and of suspended games. All hold replay files.

use std::{cmp::Reverse, collections::BTreeSet};

use arcade_match::{Contest, MatchRecord};
use grid_core::{Named, Replay, ReplayHeader, limits};
use jiff::Timestamp;
use serde::{Deserialize, de::IgnoredAny};

use super::{
    careful_files::{CarefulFiles, Unusable},
    files::{FileId, Folder},
    name::StoredName,
};
use crate::{game_id::GameId, sorting::sort_by_key};

/// How many of the newest replays are kept, beside those of records, and as many of matches.
pub const KEPT_REPLAYS: usize = 200;
/// How many suspended games are kept of each game, and how many matches. An older one moves to the
/// replays, where it can still be taken over.
pub(super) const KEPT_SAVES: usize = 3;

/// A stored game, with whatever its reader wanted to know `about` it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing<T> {
    pub file: FileId,
    pub game: GameId,
    pub header: ReplayHeader,
    pub date: Timestamp,
    pub about: T,
}

pub type DatedFile = (FileId, Timestamp);

/// Newest first.
pub(super) fn replay_files(files: &CarefulFiles) -> Vec<DatedFile> {
    let with_date = |file| {
        let date = StoredName::of(&file).and_then(|name| name.time());
        let date = date.or_else(|| files.raw.modified(&file)).unwrap_or_default();
        (file, date)
    };
    let mut dated: Vec<_> =
        json_files_in(files, Folder::OF_REPLAYS).into_iter().map(with_date).collect();
    sort_by_key(&mut dated, |&(_, date)| Reverse(date));
    dated
}

pub(super) fn replay<T>(
    files: &CarefulFiles,
    (file, date): DatedFile,
    describe: impl Fn(&str) -> T,
) -> Option<Listing<T>> {
    listing(&file, &files.peek(&file, limits::BYTES)?, date, describe).ok()
}

/// Suspended games, newest first, once those that are too many have moved to the replays. One that
/// is protected stays, and takes no place.
pub(super) fn saves<T>(
    files: &mut CarefulFiles,
    is_protected: impl Fn(&Listing<T>) -> bool,
    describe: impl Fn(&str) -> T,
) -> Vec<Listing<T>> {
    let listings = json_files_in(files, Folder::OF_SAVES).into_iter().filter_map(|file| {
        let date = files.raw.modified(&file).unwrap_or_default();
        let read = |json: &str| Ok((has_no_action(json), listing(&file, json, date, &describe)?));
        files.load_text(&file, limits::BYTES, read).ok()?
    });
    // The first release stored games with no action in them, which must push no real one out.
    let mut by_worth: Vec<_> = listings.collect();
    sort_by_key(&mut by_worth, |(is_empty, listing)| (*is_empty, Reverse(listing.date)));

    let mut kept: Vec<Listing<T>> = Vec::new();
    for (_, listing) in by_worth {
        let rivals = kept
            .iter()
            .filter(|other| other.header.game == listing.header.game && !is_protected(other));
        let has_room = is_protected(&listing) || rivals.count() < KEPT_SAVES;
        let replay = listing.file.folder.replays().file(&listing.file.name);
        if has_room || files.exists(&replay) || files.raw.rename(&listing.file, &replay).is_err() {
            kept.push(listing);
        }
    }
    sort_by_key(&mut kept, |listing| Reverse(listing.date));
    kept
}

/// Whether any stored game but the one in `own` passes a test of its header and its text.
pub(super) fn any_other(
    files: &CarefulFiles,
    own: &FileId,
    test: impl Fn(&ReplayHeader, &str) -> bool,
) -> bool {
    (json_files(files, Folder::Saves).chain(json_files(files, Folder::Replays)))
        .filter(|file| file != own)
        .filter_map(|file| files.peek(&file, limits::BYTES))
        .any(|json| ReplayHeader::from_json(&json).is_ok_and(|header| test(&header, &json)))
}

/// Removes all but the newest replays. Those in `wanted` stay, and so does any file that the
/// player has named or that cannot be read.
pub(super) fn prune(files: &mut CarefulFiles, folder: Folder, wanted: &BTreeSet<StoredName>) {
    let names: BTreeSet<_> =
        json_files(files, folder).filter_map(|file| StoredName::of(&file)).collect();
    for name in names.iter().rev().filter(|name| !wanted.contains(name)).skip(KEPT_REPLAYS) {
        let file = folder.file(name);
        let header =
            files.peek(&file, limits::BYTES).and_then(|json| ReplayHeader::from_json(&json).ok());
        if header.is_some_and(|header| name.was_made_for(&header)) {
            files.remove(&file);
        }
    }
}

fn listing<T>(
    file: &FileId,
    json: &str,
    date: Timestamp,
    describe: impl Fn(&str) -> T,
) -> Result<Listing<T>, Unusable> {
    let header = ReplayHeader::from_json(json)?;
    let name = match MatchRecord::is_match(&header) {
        true => Replay::<Contest>::from_json(json).map_or("", |it| it.config().round.game_name()),
        false => &header.game,
    };
    let game = GameId::from_name(name).map_err(|_| Unusable::Newer)?;
    Ok(Listing { file: file.clone(), game, header, date, about: describe(json) })
}

fn has_no_action(json: &str) -> bool {
    #[derive(Deserialize)]
    struct Actions {
        actions: Vec<IgnoredAny>,
    }
    serde_json::from_str::<Actions>(json).is_ok_and(|replay| replay.actions.is_empty())
}

pub(super) fn json_files_in(files: &CarefulFiles, folders: [Folder; 2]) -> Vec<FileId> {
    folders.into_iter().flat_map(|folder| json_files(files, folder)).collect()
}

pub(super) fn json_files(
    files: &CarefulFiles,
    folder: Folder,
) -> impl Iterator<Item = FileId> + use<> {
    files.raw.list(folder).into_iter().filter(FileId::is_json)
}
