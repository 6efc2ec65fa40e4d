//! Reading a file of bounded size.

use std::{
    error::Error,
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use grid_core::text;

/// The largest board or level file, in bytes.
pub const TEXT_LIMIT: usize = arcade::store::LEVEL_LIMIT;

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
    Unreadable(#[from] io::Error),
    #[error("it is larger than the limit of {} MiB; is it the right file?", .0 >> 20)]
    TooLarge(usize),
    #[error("{0}")]
    Content(Box<dyn Error + Send + Sync>),
}

impl FileError {
    pub fn content(path: &Path, cause: impl Into<Box<dyn Error + Send + Sync>>) -> Self {
        Self { path: path.into(), problem: Problem::Content(cause.into()) }
    }
}

/// Reads a text file of at most `limit` bytes, in any encoding that [`text::decode`] knows.
pub fn read_text(path: &Path, limit: usize) -> Result<String, FileError> {
    decoded(path, read_file(path, limit))
}

/// Like [`read_text`], from a stream that errors call `name`.
pub fn read_text_from(source: impl Read, name: &Path, limit: usize) -> Result<String, FileError> {
    decoded(name, read_stream(source, limit))
}

pub(crate) fn read_file(path: &Path, limit: usize) -> Result<Vec<u8>, Problem> {
    let file = File::open(path)?;
    if file.metadata().is_ok_and(|data| data.len() > limit as u64) {
        return Err(Problem::TooLarge(limit));
    }
    read_stream(file, limit)
}

fn read_stream(source: impl Read, limit: usize) -> Result<Vec<u8>, Problem> {
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit { Err(Problem::TooLarge(limit)) } else { Ok(bytes) }
}

fn decoded(name: &Path, bytes: Result<Vec<u8>, Problem>) -> Result<String, FileError> {
    let bytes = bytes.map_err(|problem| FileError { path: name.into(), problem })?;
    text::decode(&bytes).map_err(|cause| FileError::content(name, cause))
}
