//! One game's best results, totals and campaign progress. `file` holds them, and `merge` unites
//! those of two devices, counting by `tallies`.

mod file;
mod merge;
mod tallies;

pub use file::{Category, Outcome, Ranking, Record, Records};
