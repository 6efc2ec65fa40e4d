//! The replays and suspended games of this device, and where those of another go among them.

use std::collections::BTreeMap;

use grid_core::{ReplayHeader, limits};
use serde::Deserialize;
use serde_json::Value;

use super::{
    archive::Member,
    names::{self, Names},
};
use crate::store::{
    careful_files::CarefulFiles,
    files::{FileId, Folder},
    replays_and_saves::{KEPT_SAVES, json_files_in},
};

#[derive(Debug, Default)]
pub(super) struct Shelf {
    /// Of all folders, since a suspended game keeps its name when it moves to the replays.
    names: Names,
    /// By game and seed.
    deals: BTreeMap<(String, u64), Vec<Stored>>,
    /// How many suspended games each game has.
    saves: BTreeMap<String, usize>,
}

#[derive(Debug)]
struct Stored {
    file: FileId,
    header: ReplayHeader,
    text: String,
}

#[derive(Debug)]
pub(super) enum Place {
    /// The device has this game already, in that file.
    Known(FileId),
    Free(FileId),
}

impl Shelf {
    pub(super) fn read(files: &CarefulFiles) -> Self {
        let mut shelf = Self::default();
        let folders = [Folder::OF_REPLAYS, Folder::OF_SAVES];
        for file in folders.into_iter().flat_map(|folders| json_files_in(files, folders)) {
            shelf.names.take(&file.name.to_string_lossy());
            let Some(text) = files.peek(&file, limits::BYTES) else { continue };
            let Ok(header) = ReplayHeader::from_json(&text) else { continue };
            if file.folder.holds_saves() {
                *shelf.saves.entry(header.game.clone()).or_default() += 1;
            }
            let deal = shelf.deals.entry((header.game.clone(), header.seed)).or_default();
            deal.push(Stored { file, header, text });
        }
        shelf
    }

    /// A suspended game that finds no room goes to the replays, so that it pushes none out.
    pub(super) fn place(&mut self, member: &Member, header: &ReplayHeader) -> Place {
        let is_save = member.folder.holds_saves();
        let same_deal = self.deals.get(&(header.game.clone(), header.seed));
        let known = (same_deal.into_iter().flatten())
            .filter(|it| it.is_copy_of(member) || is_save && it.goes_on_from(member, header))
            .min_by_key(|it| (*it.file.name != *member.name, &it.file));
        if let Some(stored) = known {
            return Place::Known(stored.file.clone());
        }
        let saves = self.saves.entry(header.game.clone()).or_default();
        let stays_suspended = is_save && *saves < KEPT_SAVES;
        *saves += usize::from(stays_suspended);
        let folder = Folder::for_saves_of(header);
        let folder = if stays_suspended { folder } else { folder.replays() };
        Place::Free(folder.file(self.names.claim(&member.name, &member.text)))
    }
}

impl Stored {
    /// A copy that the player has given a name of their own is a file apart.
    fn is_copy_of(&self, member: &Member) -> bool {
        self.text == member.text
            && names::family(&self.file.name.to_string_lossy()) == names::family(&member.name)
    }

    /// Whether this is that suspended game, played as far or further. If it came back, it could be
    /// finished and counted twice.
    fn goes_on_from(&self, save: &Member, header: &ReplayHeader) -> bool {
        #[derive(Deserialize)]
        struct Play {
            config: Value,
            actions: Vec<Value>,
        }
        let play = |json| serde_json::from_str::<Play>(json).ok();
        self.header.ticks >= header.ticks
            && self.header.assists.takeover == header.assists.takeover
            && play(&self.text).zip(play(&save.text)).is_some_and(|(ours, theirs)| {
                ours.config == theirs.config && ours.actions.starts_with(&theirs.actions)
            })
    }
}
