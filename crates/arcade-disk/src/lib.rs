//! Internal to Grid Arcade: its store on a real disk.
//!
//! A [`Home`] says where a player's files are, [`DiskFiles`] reads and writes them, and a
//! [`StoreWorker`] does that on a thread of its own. [`read_text`] and [`replace`] are for the files
//! that a command line names, and [`download`] and [`open_dropped`] for those that pass through a frontend.

mod disk_files;
mod exchange;
mod home;
mod read;
mod replace;
mod worker;

pub use disk_files::DiskFiles;
pub use exchange::{download, open_dropped};
pub use home::Home;
pub use read::{FileError, Problem, TEXT_LIMIT, read_text, read_text_from};
pub use replace::replace;
pub use worker::StoreWorker;
