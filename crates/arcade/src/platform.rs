use jiff::{Timestamp, tz::TimeZone};

use crate::{
    input::Surface,
    profile::Profile,
    store::{Files, MemoryFiles, Store, StoreRunner},
};

/// All that the arcade needs of the world outside it.
#[derive(Debug)]
pub struct Platform {
    pub storage: Box<dyn StoreRunner>,
    /// What that storage held at the start.
    pub profile: Profile,
    /// The date, for the names of files and for records. Play is timed by `App::update` alone.
    pub clock: fn() -> Timestamp,
    pub time_zone: TimeZone,
    /// The system's languages, such as `vi-VN`, the preferred one first.
    pub locales: Vec<String>,
    /// Every seed of this run follows from it.
    pub entropy: u64,
    pub surface: Surface,
    /// Where the page is served, if that is known. Links lead there.
    pub page_url: Option<String>,
}

impl Platform {
    /// A platform on which a run can be repeated exactly, for tests and pictures. Its date stands
    /// still, it speaks English, and it uses its files at once.
    pub fn repeatable(files: impl Files + 'static, entropy: u64) -> Self {
        let mut store = Store::new(files);
        Self {
            profile: Profile::load(&mut store),
            storage: Box::new(store),
            clock: || MemoryFiles::EPOCH,
            time_zone: TimeZone::UTC,
            locales: Vec::new(),
            entropy,
            surface: Surface::Window,
            page_url: None,
        }
    }
}
