//! All that is particular to one game, in one file or folder each.
//!
//! `painters` chooses among them, and is the only other file that a new game must touch.

mod blocks;
mod garden;
mod onet;
mod painters;
mod snake;
mod snake_arena;
mod sushi;

pub use painters::{board_of, draw_diagram, swatch_colour};
