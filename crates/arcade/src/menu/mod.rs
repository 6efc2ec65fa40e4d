//! Menus as data. A painter lays a [`Page`] out; what its items say and do is decided here.
//!
//! `build` makes the page of a `PageId` from a `Context`. Choosing an item gives a `Command`,
//! which the app carries out.

mod build;
mod command;
mod context;
mod dialogs;
mod end_card;
mod game_pages;
mod history_pages;
mod level_card;
mod page;
mod settings_pages;
mod verdict;

pub(crate) use build::build;
pub(crate) use command::{Command, PageId};
pub(crate) use context::{Context, Finished};
pub(crate) use game_pages::focus_level_after;
pub use page::{Idea, Item, Layout, Look, Page};
pub use verdict::Verdict;
