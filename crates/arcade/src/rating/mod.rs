//! Can a level be won, and how hard is it?
//!
//! The page has no threads, so a [`Rater`] works a slice at a time. Each game's judge is an `async`
//! function, which tells a `meter` what its work costs and is paused when a slice is used up. Costs
//! are counted and never timed, so a level gets the same [`Rating`] everywhere. A judge has bots
//! play a `series` of games, and searches for a proof where the rules allow one.

mod blocks;
mod judge;
mod meter;
mod onet;
mod rater;
mod result;
mod series;
mod snake;
mod sushi;

pub use rater::Rater;
pub use result::{Difficulty, Proposal, Proposed, Rating, Verdict};
