//! Lays out whatever the arcade has to show. Nothing here is particular to one game.
//!
//! `layers` paints a game (`play`), one of the `matches` or the `editor`, then a page (`menu`) or an
//! `end_card` with its `confetti`, then a `toast`. They all draw through a `ScreenPainter`. They share the `surfaces` that words stand on,
//! the `card` that a dialog is made of, `ornaments`, and the small parts in `widgets`.

mod card;
mod clip;
mod confetti;
mod editor;
mod end_card;
mod ground;
mod layers;
mod matches;
mod menu;
mod ornaments;
mod page_motion;
mod painter;
mod play;
mod surfaces;
mod toast;
mod widgets;

pub use clip::paint_clip;
pub use layers::paint;
pub use page_motion::PageMotion;
