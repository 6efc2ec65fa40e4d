//! Reading what people wrote, and writing so that a crash leaves the old file or the new.

use std::{
    error::Error,
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use grid_core::text;

/// The largest board or level file, in bytes.
pub const TEXT_LIMIT: usize = 1 << 20;

/// Marks a write in progress, so that one cut short by a crash can be swept up.
pub(crate) const UNFINISHED_PREFIX: &str = ".writing-";

/// Something is wrong with a file. The message starts with its name.
#[derive(Debug, thiserror::Error)]
#[error("{}: {problem}", text::printable(&path.to_string_lossy()))]
pub struct FileError {
    pub path: PathBuf,
    pub problem: Problem,
}

#[derive(Debug, thiserror::Error)]
pub enum Problem {
    #[error("cannot read it ({0}); check the path and its permissions")]
    Unreadable(io::Error),
    #[error("it is larger than the limit of {} MiB; is it the right file?", .0 >> 20)]
    TooLarge(usize),
    #[error("{0}")]
    Content(Box<dyn Error + Send + Sync>),
}

impl FileError {
    pub fn content(path: &Path, cause: impl Into<Box<dyn Error + Send + Sync>>) -> Self {
        Self { path: path.into(), problem: Problem::Content(cause.into()) }
    }

    pub(crate) fn is_not_found(&self) -> bool {
        use io::ErrorKind::{NotADirectory, NotFound};
        matches!(&self.problem, Problem::Unreadable(e) if matches!(e.kind(), NotFound | NotADirectory))
    }
}

/// Reads a text file of at most `limit` bytes, in any encoding that [`text::decode`] knows.
pub fn read_text(path: &Path, limit: usize) -> Result<String, FileError> {
    let file = File::open(path)
        .map_err(|cause| FileError { path: path.into(), problem: Problem::Unreadable(cause) })?;
    if file.metadata().is_ok_and(|data| data.len() > limit as u64) {
        return Err(FileError { path: path.into(), problem: Problem::TooLarge(limit) });
    }
    read_text_from(file, path, limit)
}

/// Like [`read_text`], from a stream that errors call `name`.
pub fn read_text_from(source: impl Read, name: &Path, limit: usize) -> Result<String, FileError> {
    let fail = |problem| FileError { path: name.into(), problem };
    let mut bytes = Vec::new();
    source
        .take(limit as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(Problem::Unreadable)
        .map_err(fail)?;
    if bytes.len() > limit {
        return Err(fail(Problem::TooLarge(limit)));
    }
    text::decode(&bytes).map_err(|cause| FileError::content(name, cause))
}

/// Replaces a file in one step, once its new text is safely on the disk.
pub(crate) fn write_atomically(path: &Path, text: &str) -> io::Result<()> {
    // Through a symbolic link, the file to replace is the one that it points at.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let folder = path.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let mut draft = tempfile::Builder::new().prefix(UNFINISHED_PREFIX).tempfile_in(folder)?;
    draft.as_file_mut().write_all(text.as_bytes())?;
    draft.as_file().sync_all()?;
    draft.persist(&path)?;
    // The rename must outlast a power cut before a game's save is deleted. Not every system can
    // sync a folder, and the file is in place either way.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Renames a damaged file to the first free `NAME.damaged-N`, and returns that path.
pub(crate) fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let aside = (1..=u32::MAX)
        .map(|n| path.with_added_extension(format!("damaged-{n}")))
        .find(|candidate| !candidate.exists())
        .ok_or(io::ErrorKind::AlreadyExists)?;
    fs::rename(path, &aside)?;
    Ok(aside)
}

pub(crate) fn is_set_aside(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.to_string_lossy().starts_with("damaged-"))
}
