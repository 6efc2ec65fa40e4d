//! The files that the command line names.

use std::{error::Error, io, path::Path};

use arcade_disk::FileError;

/// Reads a file, or standard input for `-`, and blames it for what `parse` finds wrong.
pub fn read<T, E: Into<Box<dyn Error + Send + Sync>>>(
    path: &Path,
    limit: usize,
    parse: impl FnOnce(&str) -> Result<T, E>,
) -> Result<T, FileError> {
    let (name, text) = if path == Path::new("-") {
        let name = Path::new("standard input");
        (name, arcade_disk::read_text_from(io::stdin(), name, limit)?)
    } else {
        (path, arcade_disk::read_text(path, limit)?)
    };
    parse(&text).map_err(|cause| FileError::content(name, cause))
}

/// The folder of `--record`, or a file in it, cannot be written.
pub fn unwritable(path: &Path, cause: &io::Error) -> FileError {
    FileError::content(path, format!("cannot write it ({cause}); give --record another folder"))
}
