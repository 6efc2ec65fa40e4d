//! Makes an animated picture of a replay, on the CPU and a slice at a time.
//!
//! The `maker` paints each frame as any other. The `rasteriser` draws the parts of it that have
//! changed, and `gif_file` adds them to the file, each frame with a `palette` of its own.

mod gif_file;
mod maker;
mod palette;
mod rasteriser;

pub use maker::ClipMaker;
