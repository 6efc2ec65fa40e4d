//! A match on the screen, or its replay.
//!
//! `layout` finds room for the boards, and `view` draws them, each under its seat's `plaque`. Blocks has
//! `garbage` that flies and waits. The `cards` open and end a round.

mod cards;
mod garbage;
mod layout;
mod plaque;
#[cfg(test)]
mod tests;
mod view;

pub use view::draw;
