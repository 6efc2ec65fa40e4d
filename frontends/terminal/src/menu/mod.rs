//! The menus.
//!
//! `page` draws any page: as the `home` page, as a `dialog` over a game, or as a `list` under a
//! title. `item` draws one line or button of it, and `path` one row of a campaign's levels.
//! A level's new `idea` stands beside its dialog.

mod dialog;
mod home;
mod idea;
mod item;
mod list;
mod page;
mod path;
mod seat;

pub use list::Scroll;
pub use page::draw;
