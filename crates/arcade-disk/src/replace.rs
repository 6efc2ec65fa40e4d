//! Replacing a file so that a crash leaves the old one or the new, and nothing else about it changes.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

/// Marks a write in progress, so that one cut short by a crash can be swept up.
pub(crate) const DRAFT_PREFIX: &str = ".writing-";

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// Writes a draft beside the file, and renames it once it is safely on the disk.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = end_of_links(path)?;
    let folder = path.parent().unwrap_or(Path::new("."));
    // Unlike a temporary file, which is private, this gets the mode of any other new file.
    let mut draft = (tempfile::Builder::new().prefix(DRAFT_PREFIX))
        .make_in(folder, |draft| File::create_new(draft))?;
    if let Ok(old) = fs::metadata(&path) {
        // Some drives have no modes, and saving matters more.
        let _ = draft.as_file().set_permissions(old.permissions());
    }
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    // On Windows the standard rename, unlike tempfile's, replaces a file that another copy is reading.
    let mut draft = draft.into_temp_path();
    patiently(|| fs::rename(&draft, &path))?;
    draft.disable_cleanup(true);
    // The rename must outlast a power cut before a game's save is deleted. Not every system can
    // sync a folder, and the file is in place either way.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// The file that a chain of symbolic links points at, which need not exist yet.
fn end_of_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("its symbolic links go round in a circle"))
}

/// Tries again for a second while a file is busy. Windows refuses to rename or remove one that a virus
/// scanner or an indexer has open.
pub(crate) fn patiently(mut change: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    const SHARING_VIOLATION: i32 = 32;
    let is_busy = |error: &io::Error| match error.kind() {
        ErrorKind::ResourceBusy => true,
        ErrorKind::PermissionDenied => cfg!(windows),
        _ => cfg!(windows) && error.raw_os_error() == Some(SHARING_VIOLATION),
    };
    for _ in 0..20 {
        match change() {
            Err(error) if is_busy(&error) => thread::sleep(Duration::from_millis(50)),
            done => return done,
        }
    }
    change()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_busy_file_is_tried_again() {
        for (fault, tries) in [(ErrorKind::ResourceBusy, 3), (ErrorKind::StorageFull, 1)] {
            let mut made = 0;
            let outcome = patiently(|| {
                made += 1;
                if made < 3 { Err(fault.into()) } else { Ok(()) }
            });
            assert_eq!((made, outcome.is_ok()), (tries, tries == 3));
        }
    }
}
