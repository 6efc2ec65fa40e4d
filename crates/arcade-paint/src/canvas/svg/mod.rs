//! Draws the part of SVG that the sprites are written in.
//!
//! A renderer of all SVG would be an eighth of the web page's download. Tests hold this one to the
//! pictures that resvg makes of every sprite. `document` walks the elements and says which it
//! knows. Each shape has an `outline`, a `style` and a `brush`, and is painted on a `layer`.

mod attributes;
mod brush;
mod document;
mod layer;
mod outline;
mod style;
#[cfg(test)]
mod tests;

pub use document::rasterise;
#[cfg(test)]
pub use tests::assert_drawn_as_by_resvg;
