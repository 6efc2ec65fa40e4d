//! The daily challenges: one for each game and day, from the date alone.
//!
//! A [`Challenge`] is a level file and a seed. `onet`, `blocks`, `sushi` and `snake` each have a
//! `kind` for every day of the week, which writes that file and draws its board on a `sketch`.
//! `standing` says how the player has fared, and `report` puts a day's results into words.
//!
//! What a date gives never changes. So a kind uses no preset, built-in level or bot, and no change
//! to one may alter its text or the order of its random draws.

mod blocks;
mod challenge;
mod kind;
mod onet;
mod report;
mod sketch;
mod snake;
mod standing;
mod sushi;

pub use challenge::Challenge;
pub(crate) use challenge::title_of;
pub(crate) use report::{report, result_in_words};
pub use standing::{Mark, Streak};
