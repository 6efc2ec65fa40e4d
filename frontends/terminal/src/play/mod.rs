//! A game or a replay on the screen.
//!
//! `layout` finds room for everything, `view` draws it, `figures` writes the score and the goal,
//! and `callouts` the words that come and go.

mod callouts;
mod figures;
mod layout;
mod lesson;
mod view;

pub use layout::SMALLEST_TERMINAL;
pub use view::{draw, draw_header, draw_timeline};
