//! `render`: plain pictures and text, to see what an agent does. The arcade's own look needs a replay.
//!
//! `picture` paints shapes on cells, and the other files say what each game shows.

mod blocks;
mod picture;
mod snakes;
mod tiles;

pub use picture::{Draw, Frame};
