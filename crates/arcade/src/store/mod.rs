//! All that the arcade keeps on disk. `docs/compatibility.md` describes the files.
//!
//! Nothing here fails loudly: a fault becomes a [`Notice`] for the player, and play goes on.

mod home;
mod keeper;
mod name;
mod notice;
mod records;
mod replays;
mod results;

use std::{
    fs::{self, File},
    io, mem,
    path::{Path, PathBuf},
    time::Duration,
};

pub use home::Home;
pub(crate) use keeper::Keeper;
pub use name::StoredName;
pub use notice::Notice;
pub use records::{Category, Outcome, Ranking, Record, Records};
pub use replays::{KEPT_REPLAYS, Listing};
use results::Unsaved;

use crate::{
    file::{self, FileError, Problem},
    settings::{Settings, SettingsFile},
};

/// The files of one [`Home`]. Several copies of the program may use the same home at once.
#[derive(Debug)]
pub struct Store {
    home: Home,
    notices: Vec<Notice>,
    /// Results that the disk would not take. They still count, and are offered to it again.
    unsaved: Vec<Unsaved>,
    holds_lock: bool,
}

/// A stored file that must be left as it is. The player has been told why.
#[derive(Debug)]
struct Untouchable;

/// Why a stored file's text is of no use.
#[derive(Debug)]
pub(crate) enum Unusable {
    Damaged,
    Newer,
}

impl Store {
    pub fn new(home: Home) -> Self {
        Self { home, notices: Vec::new(), unsaved: Vec::new(), holds_lock: false }
    }

    /// What the player has not been told yet.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        mem::take(&mut self.notices)
    }

    /// The settings. On a first run this writes the file, so that there is one to edit.
    pub fn load_settings(&mut self) -> Settings {
        let path = self.home.settings();
        match self.load(&path, SettingsFile::LIMIT, &SettingsFile::parse) {
            Ok(Some(file)) => {
                let (settings, mistakes) = file.read();
                self.notices.extend(mistakes.into_iter().map(Notice::BadSetting));
                settings
            }
            Ok(None) => {
                self.save_settings(&Settings::default(), &Settings::default());
                Settings::default()
            }
            Err(Untouchable) => Settings::default(),
        }
    }

    /// Writes what differs between `old` and `new`. The rest of the file stays as its owner, or
    /// another running copy, left it.
    pub fn save_settings(&mut self, old: &Settings, new: &Settings) {
        let path = self.home.settings();
        self.locked(|store| {
            if let Ok(file) = store.load(&path, SettingsFile::LIMIT, &SettingsFile::parse) {
                let mut file = file.unwrap_or_else(|| SettingsFile::fresh(old));
                file.update(old, new);
                store.write(&path, &file.to_string());
            }
        });
    }

    /// Removes the drafts that crashes left behind.
    pub(crate) fn sweep(&self) {
        const ABANDONED_AFTER: Duration = Duration::from_secs(3600);
        for path in self.home.folders().iter().flat_map(|folder| files_in(folder)) {
            let age = path.metadata().and_then(|data| data.modified()).map(|time| time.elapsed());
            if file_name(&path).starts_with(file::UNFINISHED_PREFIX)
                && matches!(age, Ok(Ok(age)) if age > ABANDONED_AFTER)
            {
                // It does no harm where it is, so a failure is not worth a notice.
                let _ = fs::remove_file(path);
            }
        }
    }

    /// Reads a stored file. `None` means that there is none, or that it was damaged and is now
    /// out of the way.
    fn load<T>(
        &mut self,
        path: &Path,
        limit: usize,
        parse: &dyn Fn(&str) -> Result<T, Unusable>,
    ) -> Result<Option<T>, Untouchable> {
        let notice = match file::read_text(path, limit).map(|text| parse(&text)) {
            Ok(Ok(value)) => return Ok(Some(value)),
            Err(error) if error.is_not_found() => return Ok(None),
            Ok(Err(Unusable::Newer)) => Notice::Newer { file: file_name(path) },
            Err(error @ FileError { problem: Problem::Unreadable(_), .. }) => {
                Notice::CannotOpen { cause: error.to_string() }
            }
            // Another copy may be replacing it just now, and its good file must not be moved.
            Ok(Err(Unusable::Damaged)) | Err(_) if !self.holds_lock => {
                return self.locked(|store| store.load(path, limit, parse)).ok_or(Untouchable)?;
            }
            Ok(Err(Unusable::Damaged)) | Err(_) => match file::set_aside(path) {
                Ok(aside) => {
                    self.notices.push(Notice::Damaged { kept_as: file_name(&aside) });
                    return Ok(None);
                }
                Err(cause) => Notice::cannot_save(&cause),
            },
        };
        self.notices.push(notice);
        Err(Untouchable)
    }

    /// Returns whether the text is on the disk.
    fn write(&mut self, path: &Path, text: &str) -> bool {
        self.noting_failure(file::write_atomically(path, text)).is_some()
    }

    /// Keeps other copies out of a read, change and write. `None` means that it was not done.
    fn locked<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> Option<T> {
        let _lock = self.noting_failure(lock(self.home.data()))?;
        self.holds_lock = true;
        let result = work(self);
        self.holds_lock = false;
        Some(result)
    }

    fn noting_failure<T>(&mut self, result: io::Result<T>) -> Option<T> {
        result.map_err(|cause| self.notices.push(Notice::cannot_save(&cause))).ok()
    }
}

/// The lock lasts until the file is dropped. The system lets go of it if the program dies.
fn lock(folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    let file = File::create(folder.join(".lock"))?;
    match file.lock() {
        // Some network drives have no locks; saving without one beats not saving.
        Err(error) if error.kind() != io::ErrorKind::Unsupported => Err(error),
        _ => Ok(file),
    }
}

fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

fn file_name(path: &Path) -> String {
    grid_core::text::printable(&path.file_name().unwrap_or_default().to_string_lossy())
}
