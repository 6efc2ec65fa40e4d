//! What this machine lends the arcade.

use std::{
    env,
    hash::{BuildHasher, RandomState},
};

use arcade::{
    Platform, games::all_settings, input::Surface, profile::Profile, store::Store, text::Language,
};
use arcade_disk::{DiskFiles, Home, StoreWorker};
use jiff::{Timestamp, tz::TimeZone};

pub fn open(surface: Surface) -> Platform {
    let mut store = store();
    Platform {
        profile: Profile::load(&mut store),
        storage: Box::new(StoreWorker::start(store)),
        clock: Timestamp::now,
        time_zone: TimeZone::system(),
        locales: sys_locale::get_locales().collect(),
        entropy: entropy(),
        surface,
        page_url: page_url(),
    }
}

/// Where the page is served, for links.
pub fn page_url() -> Option<String> {
    env::var("GRID_ARCADE_URL").ok().filter(|url| !url.is_empty())
}

/// The player's files, for a command that may change them.
pub fn store() -> Store {
    let files = DiskFiles::new(Home::locate());
    files.remove_old_drafts();
    Store::new(files)
}

/// The player's language, for the tools. They only look at the settings, and leave no file behind.
pub fn language() -> Language {
    let settings = Store::new(DiskFiles::new(Home::locate())).peek_settings(all_settings());
    settings.language.unwrap_or_else(|| Language::of_locales(sys_locale::get_locales()))
}

pub fn random_seed() -> u64 {
    arcade::Seeds::new(entropy()).draw()
}

/// The standard library keys each `RandomState` from the system's random source.
fn entropy() -> u64 {
    RandomState::new().hash_one(())
}
