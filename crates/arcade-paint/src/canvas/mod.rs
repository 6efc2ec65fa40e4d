//! Turns shapes, sprites and text into textured triangles. It knows no menu and no game.
//!
//! Callers work in logical units, in which the screen is at least 320 by 568, either way up
//! (`scale`). `state` holds the [`Canvas`], and `shapes`, `sprite` and `text` draw on it. Each picture
//! that they need is made once as a `bitmap`, a sprite's from `svg`, and kept in the `atlas`. `fonts`
//! shapes text with `kerning` and fills each glyph's `outline`, and `fitting` makes text fit its room.
//! A `colour` may be an ink of the `theme`. What is painted can still be moved by a `transform`.

mod atlas;
mod bitmap;
mod colour;
mod fitting;
mod fonts;
mod kerning;
mod outline;
mod rect;
mod scale;
mod shapes;
mod sprite;
mod state;
mod svg;
mod text;
mod text_style;
mod theme;
mod transform;

#[cfg(test)]
pub use colour::contrast;
pub use colour::{Colour, Faded, to_linear};
pub use rect::Rect;
pub use scale::FINGER;
#[cfg(test)]
pub use sprite::assert_all_differ;
pub use sprite::{Pose, Sprite, svg_of_shapes};
pub use state::Canvas;
pub use svg::rasterise;
pub use text_style::{Align, TextStyle};
pub use theme::{Ink, Theme};
