//! The daily page. `layout` finds room for a `ticket` for each challenge, the streak, and the
//! `calendar`.

mod calendar;
mod layout;
mod ticket;

pub use layout::paint;
