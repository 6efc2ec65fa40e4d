use std::{env, path::PathBuf};

use arcade::store::{FileId, Folder};
use directories::{ProjectDirs, UserDirs};

/// Where a player's files are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Home {
    config: PathBuf,
    pub(crate) data: PathBuf,
    pub(crate) downloads: PathBuf,
}

impl Home {
    /// `$GRID_ARCADE_HOME`, or else the platform's usual folders.
    pub fn locate() -> Self {
        if let Some(folder) = env::var_os("GRID_ARCADE_HOME").filter(|value| !value.is_empty()) {
            return Self::at(folder);
        }
        let Some(dirs) = ProjectDirs::from("", "", "grid-arcade") else {
            return Self::at(".grid-arcade");
        };
        let own = Self::at(dirs.data_dir());
        let downloads = UserDirs::new().and_then(|dirs| dirs.download_dir().map(PathBuf::from));
        Self {
            config: dirs.config_dir().into(),
            downloads: downloads.unwrap_or(own.downloads),
            ..own
        }
    }

    /// Everything in one folder.
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        let folder = folder.into();
        Self { config: folder.clone(), downloads: folder.join("downloads"), data: folder }
    }

    pub fn folder(&self, folder: Folder) -> PathBuf {
        match folder {
            Folder::Settings => self.config.clone(),
            Folder::Records => self.data.join("records"),
            Folder::Replays => self.data.join("replays"),
            Folder::Saves => self.data.join("saves"),
            Folder::Levels => self.data.join("levels"),
            Folder::MatchReplays => self.data.join("match-replays"),
            Folder::MatchSaves => self.data.join("match-saves"),
        }
    }

    pub fn path(&self, file: &FileId) -> PathBuf {
        self.folder(file.folder).join(&file.name)
    }
}
