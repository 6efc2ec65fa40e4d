use std::{
    env,
    path::{Path, PathBuf},
};

use directories::ProjectDirs;

use crate::{GameId, file, settings::SettingsFile, text::Language};

/// Where a player's files are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Home {
    config: PathBuf,
    data: PathBuf,
}

impl Home {
    /// `$GRID_ARCADE_HOME`, or else the platform's usual folders.
    pub fn locate() -> Self {
        if let Some(folder) = env::var_os("GRID_ARCADE_HOME").filter(|value| !value.is_empty()) {
            return Self::at(folder);
        }
        match ProjectDirs::from("", "", "grid-arcade") {
            Some(dirs) => Self { config: dirs.config_dir().into(), data: dirs.data_dir().into() },
            None => Self::at(".grid-arcade"),
        }
    }

    /// Everything in one folder.
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        let folder = folder.into();
        Self { config: folder.clone(), data: folder }
    }

    pub fn settings(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    /// The language in the settings, if one is set. Unlike opening the arcade, this changes no file.
    pub fn chosen_language(&self) -> Option<Language> {
        let text = file::read_text(&self.settings(), SettingsFile::LIMIT).ok()?;
        SettingsFile::parse(&text).ok()?.read().0.language
    }

    pub fn replays(&self) -> PathBuf {
        self.data.join("replays")
    }

    pub fn saves(&self) -> PathBuf {
        self.data.join("saves")
    }

    pub fn records(&self, game: GameId) -> PathBuf {
        self.records_folder().join(format!("{game}.json"))
    }

    pub(super) fn records_folder(&self) -> PathBuf {
        self.data.join("records")
    }

    pub(super) fn data(&self) -> &Path {
        &self.data
    }

    pub(super) fn folders(&self) -> [PathBuf; 4] {
        [self.config.clone(), self.replays(), self.saves(), self.records_folder()]
    }
}
