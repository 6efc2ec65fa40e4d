//! The files that the page keeps in step with its database.

use arcade::store::{FileFault, FileId, Files, Folder};
use jiff::Timestamp;

use crate::browser::{self, FileMap};

/// It needs no `lock`, since a transaction keeps other tabs out.
#[derive(Debug)]
pub struct PageFiles(pub FileMap);

impl Files for PageFiles {
    fn list(&self, folder: Folder) -> Vec<FileId> {
        let (paths, prefix) = (self.0.paths(), folder.file("").path());
        let names = paths.iter().filter_map(|path| path.strip_prefix(&prefix));
        names.filter(|name| !name.contains('/')).map(|name| folder.file(name)).collect()
    }

    fn read(&self, file: &FileId, limit: usize) -> Result<Vec<u8>, FileFault> {
        let bytes = self.0.bytes(&file.path()).ok_or(FileFault::Missing)?;
        if bytes.len() > limit { Err(FileFault::TooLarge) } else { Ok(bytes) }
    }

    fn modified(&self, file: &FileId) -> Option<Timestamp> {
        Timestamp::from_millisecond(self.0.modified(&file.path())? as i64).ok()
    }

    fn write(&mut self, file: &FileId, bytes: &[u8]) -> Result<(), FileFault> {
        self.0.write(&file.path(), bytes, browser::now().as_millisecond() as f64);
        Ok(())
    }

    fn rename(&mut self, from: &FileId, to: &FileId) -> Result<(), FileFault> {
        let bytes = self.read(from, usize::MAX)?;
        let modified = self.0.modified(&from.path()).unwrap_or_default();
        self.remove(from)?;
        self.0.write(&to.path(), &bytes, modified);
        Ok(())
    }

    fn remove(&mut self, file: &FileId) -> Result<(), FileFault> {
        self.0.remove(&file.path()).then_some(()).ok_or(FileFault::Missing)
    }
}
