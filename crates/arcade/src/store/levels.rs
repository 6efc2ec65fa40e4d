//! The folder of the player's own levels. To the store they are only text, playable or not.

use std::cmp::Reverse;

use grid_core::Named;
use jiff::Timestamp;

use super::{
    careful_files::CarefulFiles,
    files::{FileId, Folder},
    notice::Notice,
};

use crate::{game_id::GameId, sorting::sort_by_key};

/// The largest level file, in bytes.
pub const LEVEL_LIMIT: usize = 1 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelFile {
    pub file: FileId,
    pub text: String,
    pub date: Timestamp,
}

/// A level's text does not say which game it is for, but a name such as `maze.snake.toml` does.
pub fn game_in_name(file_name: &str) -> Option<GameId> {
    let name = file_name.to_ascii_lowercase();
    GameId::ALL.iter().copied().find(|game| name.ends_with(&format!(".{game}.toml")))
}

/// Newest first. A file that cannot be read stays where it is, and the player is told.
pub(super) fn levels(files: &mut CarefulFiles) -> Vec<LevelFile> {
    let mut levels = Vec::new();
    for file in files.raw.list(Folder::Levels).into_iter().filter(is_level) {
        levels.extend(read(files, file));
    }
    sort_by_key(&mut levels, |level| (Reverse(level.date), level.file.clone()));
    levels
}

fn read(files: &mut CarefulFiles, file: FileId) -> Option<LevelFile> {
    let date = files.raw.modified(&file).unwrap_or_default();
    Some(LevelFile { text: text(files, &file)?, file, date })
}

pub(super) fn text(files: &mut CarefulFiles, file: &FileId) -> Option<String> {
    files.read_text(file, LEVEL_LIMIT).map_err(|notice| files.notices.push(notice)).ok()
}

pub(super) fn delete(files: &mut CarefulFiles, file: FileId) -> Option<LevelFile> {
    let level = read(files, file)?;
    let fault = files.raw.remove(&level.file).err();
    files.notices.extend(fault.as_ref().map(|fault| Notice::cannot_save(&level.file, fault)));
    fault.is_none().then_some(level)
}

/// Returns the file that holds the text: `new`, unless another had it already.
pub(super) fn keep(files: &mut CarefulFiles, new: FileId, text: &str) -> Option<FileId> {
    let known = levels(files).into_iter().find(|level| level.text == text);
    known.map(|level| level.file).or_else(|| files.write(&new, text.as_bytes()).then_some(new))
}

/// Systems and text editors leave hidden files of their own beside a level.
fn is_level(file: &FileId) -> bool {
    let name = file.name.as_encoded_bytes().to_ascii_lowercase();
    name.ends_with(b".toml") && !name.starts_with(b".")
}
