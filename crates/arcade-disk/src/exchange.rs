//! Files that the player takes out of the arcade, or drops into it.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
};

use arcade::{App, store::PROFILE_LIMIT, text::Phrase};
use grid_core::text::printable;

use crate::{
    home::Home,
    read::{FileError, read_file},
};

/// Saves a file among the player's downloads, and tells them where.
pub fn download(app: &mut App, home: &Home, name: &str, bytes: &[u8]) {
    let language = app.language();
    app.tell(match write_new(&home.downloads, name, bytes) {
        Ok(path) => {
            language.fill(Phrase::FileSaved, &[("file", printable(&path.to_string_lossy()).into())])
        }
        Err(cause) => language.fill(
            Phrase::FileNotSaved,
            &[("file", printable(name).into()), ("cause", cause.kind().to_string().into())],
        ),
    });
}

pub fn open_dropped(app: &mut App, path: &Path) {
    match read_file(path, PROFILE_LIMIT) {
        Ok(bytes) => app.open_file(&path.file_name().unwrap_or_default().to_string_lossy(), bytes),
        Err(problem) => {
            let cause = FileError { path: path.into(), problem }.to_string();
            app.tell(app.language().fill(Phrase::CannotOpen, &[("cause", cause.into())]));
        }
    }
}

/// No file is replaced: the second `maze.snake.toml` is `maze-2.snake.toml`.
fn write_new(folder: &Path, name: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let (stem, ending) = name.split_at(name.find('.').unwrap_or(name.len()));
    let numbered = (2..=u32::MAX).map(|number| format!("{stem}-{number}{ending}"));
    for path in [name.to_owned()].into_iter().chain(numbered).map(|name| folder.join(name)) {
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            file => return file?.write_all(bytes).map(|()| path),
        }
    }
    Err(ErrorKind::AlreadyExists.into())
}
