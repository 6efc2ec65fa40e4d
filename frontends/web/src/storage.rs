//! The store, on files that the page keeps in step with its database.

use std::{cell::RefCell, fmt, rc::Rc};

use arcade::store::{FileFault, FileId, Files, Folder, Job, Store, StoreRunner};
use jiff::Timestamp;

use crate::browser::{self, FileMap};

/// Holds jobs back until the page has a transaction to run them in. Clones share the same jobs.
#[derive(Clone, Default)]
pub struct JobQueue(Rc<RefCell<Vec<Job>>>);

impl JobQueue {
    pub fn is_empty(&self) -> bool {
        self.0.borrow().is_empty()
    }

    pub fn run(&self, store: &mut Store) {
        self.0.take().into_iter().for_each(|job| job(store));
    }
}

impl StoreRunner for JobQueue {
    fn submit(&mut self, job: Job) {
        self.0.borrow_mut().push(job);
    }
}

impl fmt::Debug for JobQueue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "JobQueue of {}", self.0.borrow().len())
    }
}

/// It needs no `lock`, since a transaction keeps other tabs out.
#[derive(Debug)]
pub struct PageFiles(pub FileMap);

impl Files for PageFiles {
    fn list(&self, folder: Folder) -> Vec<FileId> {
        let paths = self.0.paths();
        let names = paths.iter().filter_map(|path| path.strip_prefix(prefix(folder)));
        names.filter(|name| !name.contains('/')).map(|name| folder.file(name)).collect()
    }

    fn read(&self, file: &FileId, limit: usize) -> Result<Vec<u8>, FileFault> {
        let bytes = self.0.bytes(&path(file)).ok_or(FileFault::Missing)?;
        if bytes.len() > limit { Err(FileFault::TooLarge) } else { Ok(bytes) }
    }

    fn modified(&self, file: &FileId) -> Option<Timestamp> {
        Timestamp::from_millisecond(self.0.modified(&path(file))? as i64).ok()
    }

    fn write(&mut self, file: &FileId, bytes: &[u8]) -> Result<(), FileFault> {
        self.0.write(&path(file), bytes, browser::now().as_millisecond() as f64);
        Ok(())
    }

    fn rename(&mut self, from: &FileId, to: &FileId) -> Result<(), FileFault> {
        let bytes = self.read(from, usize::MAX)?;
        let modified = self.0.modified(&path(from)).unwrap_or_default();
        self.remove(from)?;
        self.0.write(&path(to), &bytes, modified);
        Ok(())
    }

    fn remove(&mut self, file: &FileId) -> Result<(), FileFault> {
        self.0.remove(&path(file)).then_some(()).ok_or(FileFault::Missing)
    }
}

/// As under `GRID_ARCADE_HOME`.
fn path(file: &FileId) -> String {
    format!("{}{}", prefix(file.folder), file.name.to_string_lossy())
}

fn prefix(folder: Folder) -> &'static str {
    match folder {
        Folder::Settings => "",
        Folder::Records => "records/",
        Folder::Replays => "replays/",
        Folder::Saves => "saves/",
        Folder::Levels => "levels/",
    }
}
