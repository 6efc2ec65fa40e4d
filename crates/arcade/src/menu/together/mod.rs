//! The pages round a match.
//!
//! - Before it: the seat `page`, with its `cards` and `choosers`, and the pages of `one_seat`.
//!   `capacity` says who can take part.
//! - Over it: the `dialogs`, which are the pause and the last score card.
//! - On other pages: the `links` that lead to a match, the tally, and the guide's topics.

mod capacity;
mod cards;
mod choosers;
mod dialogs;
mod links;
mod one_seat;
mod page;

pub(crate) use capacity::Capacity;
pub(super) use choosers::add_to as add_choosers;
pub(super) use dialogs::dialog;
pub(super) use links::{add_tallies, add_topics, link, online_link, race_my_best};
pub(super) use page::build;
