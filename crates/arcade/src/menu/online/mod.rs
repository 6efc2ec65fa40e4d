//! The pages of playing online.
//!
//! - Outside a room: the `start`, and what is said on the way in and `out`.
//! - In it: the `lobby` with its `members`, and the host's choice of the `next_match`.
//! - `over_match` has the menu and the last score card, and `parts` what several pages share.

mod lobby;
mod members;
mod next_match;
mod out;
mod over_match;
mod pages;
mod parts;
mod start;

pub(super) use over_match::dialog;
pub(super) use pages::build;
