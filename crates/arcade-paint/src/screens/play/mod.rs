//! A game or replay on screen.
//!
//! `layout` gives the board all the room that it can, and puts the rest in `bands` above and below it
//! or in `columns` beside it; both fill in a `plan`. The rest is the `heading`, the `lead` figure, the
//! lesser `figures` with their `meter`, the `buttons`, the `touch_pad`, the goal and the keys in the
//! `legend`, and the `viewer`'s bar. A `callout` has a place of its own, clear of the board,
//! which the words of a `lesson` share.

mod bands;
pub mod buttons;
pub mod callout;
mod columns;
pub mod figures;
mod heading;
pub mod key_caps;
mod layout;
mod lead;
pub mod legend;
mod lesson;
mod meter;
mod plan;
pub mod touch_pad;
pub mod viewer;

pub use layout::{MARGIN, paint, plan, star_place};
pub use lead::blush;
pub use plan::SPACE;
