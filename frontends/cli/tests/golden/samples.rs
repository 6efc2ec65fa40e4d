//! Where the golden files are.

use std::{
    fs,
    path::{Path, PathBuf},
};

use arcade_disk::Home;
use tempfile::TempDir;

pub fn golden(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/golden").join(path)
}

pub fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

fn copy(from: &Path, to: &Path) {
    for path in files_in(from) {
        let target = to.join(path.file_name().unwrap());
        if path.is_dir() {
            fs::create_dir(&target).unwrap();
            copy(&path, &target);
        } else {
            fs::copy(&path, &target).unwrap();
        }
    }
}

/// A copy, since opening a home may write to it.
pub fn home(name: &str) -> (TempDir, Home) {
    let folder = TempDir::new().unwrap();
    copy(&golden(name), folder.path());
    let home = Home::at(folder.path());
    (folder, home)
}
