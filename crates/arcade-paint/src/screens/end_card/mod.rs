//! How a game ends on screen.
//!
//! `stage` puts the card over the board after a win, and beside it after a loss. `layout` measures
//! the card and paints it: the `story` of the game, its `small_print`, and what to do next.

mod layout;
mod small_print;
mod stage;
mod story;

pub use stage::paint;
