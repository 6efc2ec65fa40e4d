//! A whole profile as one file, to carry between devices. `docs/compatibility.md` gives its format,
//! and the rules of merging.
//!
//! | Module | Job |
//! |---|---|
//! | `archive` | the file: its members and its check |
//! | `rules` | what the store must be told of the games |
//! | `names` | file names that are safe on every system |
//! | `export` | gathers the members |
//! | `incoming` | reads every member, before anything is changed |
//! | `shelf` | finds a place for each replay and suspended game that is new |
//! | `import` | merges, and writes |

mod archive;
mod export;
mod import;
mod incoming;
mod names;
mod rules;
mod shelf;

pub(crate) use archive::KIND as PROFILE_KIND;
pub use export::Exported;
pub(super) use export::export;
pub(super) use import::import;
pub use rules::Rules;
