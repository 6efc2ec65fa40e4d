//! Drawing on character cells. Coordinates are signed and everything is clipped, so no layout can
//! panic, however small the terminal.

mod area;
mod canvas;
mod colour;
mod font;
mod lattice;
mod pixels;
pub mod text;

pub use area::{Area, Extent};
pub use canvas::{Canvas, Theme};
pub use colour::{Depth, Ink};
pub use lattice::{Lattice, Zoom};
