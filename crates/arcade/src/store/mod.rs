//! All that the arcade keeps: settings, records, replays, suspended games and levels.
//! `docs/compatibility.md` describes the files.
//!
//! A [`Store`] decides what to read and write. The platform lends it [`Files`] to do that on, and a
//! [`StoreRunner`] to do it off the drawing thread. Nothing here fails loudly: a fault becomes a
//! [`Notice`] for the player, and play goes on. `transfer` carries all of it between devices.

mod careful_files;
mod daily;
mod draft;
mod files;
mod levels;
mod match_records;
mod memory;
mod name;
mod notice;
mod operations;
mod queue;
mod records;
mod replays_and_saves;
mod results;
mod runner;
mod transfer;
mod transfer_report;

pub use daily::{DailyChange, DailyLog, DailyResult, FirstTry};
pub use files::{FileFault, FileId, Files, Folder};
pub use levels::{LEVEL_LIMIT, LevelFile, game_in_name};
pub use match_records::{Fate, MatchOutcome, MatchRecords, Tally};
pub use memory::MemoryFiles;
pub use name::StoredName;
pub use notice::Notice;
pub use operations::Store;
pub use queue::JobQueue;
pub use records::{Category, Outcome, Ranking, Record, Records};
pub use replays_and_saves::{DatedFile, KEPT_REPLAYS, Listing};
pub use runner::{Job, StoreRunner};
pub(crate) use transfer::PROFILE_KIND;
pub use transfer::{Exported, Rules};
pub use transfer_report::{Counts, Imported, PROFILE_LIMIT, ProfileFault};
