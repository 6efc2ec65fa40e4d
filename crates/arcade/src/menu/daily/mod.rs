//! The daily challenges: their `page` with its `calendar`, and what they change in the `dialogs`
//! over a game.

mod calendar;
mod dialogs;
mod page;

pub(super) use dialogs::dialog;
pub(super) use page::{game_link, home_entry, page};
