//! What the store needs of a disk, or of whatever stands for one.

use std::{ffi::OsString, fmt, path::Path};

use arcade_match::MatchRecord;
use grid_core::ReplayHeader;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::game_id::GameId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Folder {
    Settings,
    Records,
    /// Finished games.
    Replays,
    /// Suspended games.
    Saves,
    /// The player's own.
    Levels,
    /// Matches lie apart, since the first release would count them among its games and prune them.
    MatchReplays,
    MatchSaves,
}

impl Folder {
    pub const ALL: [Self; 7] = [
        Self::Settings,
        Self::Records,
        Self::Replays,
        Self::Saves,
        Self::Levels,
        Self::MatchReplays,
        Self::MatchSaves,
    ];
    pub(super) const OF_REPLAYS: [Self; 2] = [Self::Replays, Self::MatchReplays];
    pub(super) const OF_SAVES: [Self; 2] = [Self::Saves, Self::MatchSaves];

    /// Where a game or a match is suspended.
    pub fn for_saves_of(header: &ReplayHeader) -> Self {
        if MatchRecord::is_match(header) { Self::MatchSaves } else { Self::Saves }
    }

    pub(super) fn holds_saves(self) -> bool {
        Self::OF_SAVES.contains(&self)
    }

    /// Where the games that are suspended here go when they end.
    pub(super) fn replays(self) -> Self {
        if self == Self::MatchSaves { Self::MatchReplays } else { Self::Replays }
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Settings => "settings",
            Self::Records => "records",
            Self::Replays => "replays",
            Self::Saves => "saves",
            Self::Levels => "levels",
            Self::MatchReplays => "match-replays",
            Self::MatchSaves => "match-saves",
        }
    }

    pub fn file(self, name: impl Into<OsString>) -> FileId {
        FileId { folder: self, name: name.into() }
    }
}

/// A stored file. As text it is its name, safe to print.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct FileId {
    pub folder: Folder,
    /// A player may have chosen it, so it need not be Unicode. For a level that the command line
    /// names, it is the whole path.
    pub name: OsString,
}

impl FileId {
    pub fn settings() -> Self {
        Folder::Settings.file("settings.toml")
    }

    pub fn records(game: GameId) -> Self {
        Folder::Records.file(format!("{game}.json"))
    }

    pub fn daily() -> Self {
        Folder::Records.file("daily.json")
    }

    pub fn matches() -> Self {
        Folder::Records.file("matches.json")
    }

    /// As under `GRID_ARCADE_HOME`, such as `records/snake.json`.
    pub fn path(&self) -> String {
        match self.folder {
            Folder::Settings => self.name.to_string_lossy().into(),
            folder => format!("{}/{}", folder.name(), self.name.to_string_lossy()),
        }
    }

    /// Whether it is a level that the command line named, which may be anywhere.
    pub(crate) fn is_outside(&self) -> bool {
        Path::new(&self.name).is_absolute()
    }

    pub(super) fn is_json(&self) -> bool {
        self.name.as_encoded_bytes().ends_with(b".json")
    }
}

impl fmt::Display for FileId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&grid_core::text::printable(&self.name.to_string_lossy()))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileFault {
    Missing,
    /// It is larger than the reader's limit.
    TooLarge,
    /// There is no room for it.
    Full,
    /// Its owner has protected it.
    ReadOnly,
    /// With the system's own words.
    Other(String),
}

/// Several copies of the program may use the same files at once.
pub trait Files: fmt::Debug + Send {
    fn list(&self, folder: Folder) -> Vec<FileId>;
    /// `limit` is in bytes.
    fn read(&self, file: &FileId, limit: usize) -> Result<Vec<u8>, FileFault>;
    fn modified(&self, file: &FileId) -> Option<Timestamp>;
    /// After a crash at any moment, the file is either the old one or the new one.
    fn write(&mut self, file: &FileId, bytes: &[u8]) -> Result<(), FileFault>;
    fn rename(&mut self, from: &FileId, to: &FileId) -> Result<(), FileFault>;
    fn remove(&mut self, file: &FileId) -> Result<(), FileFault>;

    /// Makes other copies wait in their own `lock` until [`unlock`](Self::unlock), where it can.
    fn lock(&mut self) {}
    fn unlock(&mut self) {}
}
