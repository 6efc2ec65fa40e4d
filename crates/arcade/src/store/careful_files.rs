//! The care that every stored file gets: a damaged one is kept aside, a newer one is left alone, and
//! the player hears of each fault.

use grid_core::{ReplayError, text};
use serde::{Deserialize, de::DeserializeOwned};

use super::{
    files::{FileFault, FileId, Files},
    notice::Notice,
};
use crate::settings::{Rejected, Setting, SettingsFile};

/// Thousands of times what the built-in modes can fill.
pub(super) const RECORDS_LIMIT: usize = 64 << 20;
const SET_ASIDE: &str = ".damaged-";

/// Why a stored file's contents are of no use.
#[derive(Debug)]
pub(super) enum Unusable {
    Damaged,
    Newer,
}

impl From<ReplayError> for Unusable {
    fn from(error: ReplayError) -> Self {
        match error {
            // A config that reads well but cannot be played asks for later rules.
            ReplayError::NewerFormat { .. } | ReplayError::Config(_) => Self::Newer,
            ReplayError::OtherGame { .. } => Self::Newer,
            _ => Self::Damaged,
        }
    }
}

impl From<Rejected> for Unusable {
    fn from(rejected: Rejected) -> Self {
        match rejected {
            Rejected::NotSettings => Self::Damaged,
            Rejected::Newer => Self::Newer,
        }
    }
}

/// A stored file that must be left as it is. The player has been told why.
#[derive(Debug)]
pub(super) struct Untouchable;

#[derive(Debug)]
pub(super) struct CarefulFiles {
    pub raw: Box<dyn Files>,
    pub notices: Vec<Notice>,
    holds_lock: bool,
}

impl CarefulFiles {
    pub(super) fn new(raw: Box<dyn Files>) -> Self {
        Self { raw, notices: Vec::new(), holds_lock: false }
    }

    /// Reads a file. `None` means that there is none, or that it was damaged and is out of the way.
    pub(super) fn load<T>(
        &mut self,
        file: &FileId,
        limit: usize,
        parse: &dyn Fn(&[u8]) -> Result<T, Unusable>,
    ) -> Result<Option<T>, Untouchable> {
        let notice = match self.raw.read(file, limit).map(|bytes| parse(&bytes)) {
            Ok(Ok(value)) => return Ok(Some(value)),
            Err(FileFault::Missing) => return Ok(None),
            Ok(Err(Unusable::Newer)) => Notice::Newer(file.clone()),
            // Another copy may be replacing it just now, and its good file must not be moved.
            Ok(Err(Unusable::Damaged)) | Err(FileFault::TooLarge) if !self.holds_lock => {
                return self.locked(|files| files.load(file, limit, parse));
            }
            Ok(Err(Unusable::Damaged)) | Err(FileFault::TooLarge) => match self.set_aside(file) {
                Ok(kept_as) => {
                    self.notices.push(Notice::Damaged { kept_as });
                    return Ok(None);
                }
                Err(fault) => Notice::cannot_save(file, &fault),
            },
            Err(fault) => Notice::cannot_read(file, fault, limit),
        };
        self.notices.push(notice);
        Err(Untouchable)
    }

    /// [`load`](Self::load), for a file that is of no use unless it is all text.
    pub(super) fn load_text<T>(
        &mut self,
        file: &FileId,
        limit: usize,
        parse: impl Fn(&str) -> Result<T, Unusable>,
    ) -> Result<Option<T>, Untouchable> {
        self.load(file, limit, &|bytes| parse(&text::decode(bytes).map_err(|_| Unusable::Damaged)?))
    }

    pub(super) fn load_settings(
        &mut self,
        known: &'static [Setting],
    ) -> Result<Option<SettingsFile>, Untouchable> {
        let parse = |bytes: &[u8]| Ok(SettingsFile::parse(known, bytes)?);
        self.load(&FileId::settings(), SettingsFile::LIMIT, &parse)
    }

    /// A file's text, or why it cannot be read. Nothing is moved, and nobody is told.
    pub(super) fn read_text(&self, file: &FileId, limit: usize) -> Result<String, Notice> {
        let bytes =
            self.raw.read(file, limit).map_err(|it| Notice::cannot_read(file, it, limit))?;
        text::decode(&bytes).map_err(|cause| Notice::faulty(file, cause))
    }

    pub(super) fn peek(&self, file: &FileId, limit: usize) -> Option<String> {
        self.read_text(file, limit).ok()
    }

    /// Returns whether the bytes are stored.
    pub(super) fn write(&mut self, file: &FileId, bytes: &[u8]) -> bool {
        let written = self.raw.write(file, bytes);
        written.map_err(|fault| self.notices.push(Notice::cannot_save(file, &fault))).is_ok()
    }

    /// A file that its owner has protected stays.
    pub(super) fn remove(&mut self, file: &FileId) {
        match self.raw.remove(file) {
            Ok(()) | Err(FileFault::Missing | FileFault::ReadOnly) => {}
            Err(fault) => self.notices.push(Notice::cannot_save(file, &fault)),
        }
    }

    /// Keeps other copies out of a read, change and write.
    pub(super) fn locked<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        self.raw.lock();
        self.holds_lock = true;
        let result = work(self);
        self.holds_lock = false;
        self.raw.unlock();
        result
    }

    pub(super) fn exists(&self, file: &FileId) -> bool {
        self.raw.modified(file).is_some()
    }

    /// Renames a file to the first free `NAME.damaged-N`.
    fn set_aside(&mut self, file: &FileId) -> Result<FileId, FileFault> {
        let numbered = |number| {
            let mut aside = file.clone();
            aside.name.push(format!("{SET_ASIDE}{number}"));
            aside
        };
        let aside = (1..=u32::MAX).map(numbered).find(|aside| !self.exists(aside));
        let aside = aside.ok_or(FileFault::Full)?;
        self.raw.rename(file, &aside).map(|()| aside)
    }
}

/// Reads a file of records, unless its `format` is later than the `newest` that is known.
pub(super) fn parse_up_to<T: DeserializeOwned>(newest: u32, json: &str) -> Result<T, Unusable> {
    #[derive(Deserialize)]
    struct Version {
        format: u32,
    }
    match serde_json::from_str(json) {
        Ok(Version { format }) if format > newest => Err(Unusable::Newer),
        _ => serde_json::from_str(json).map_err(|_| Unusable::Damaged),
    }
}

pub(super) fn is_set_aside(file: &FileId) -> bool {
    file.name.to_string_lossy().contains(SET_ASIDE)
}
