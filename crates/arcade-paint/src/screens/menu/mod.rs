//! Pages. `home`, `pages` and `dialog` lay them out, the long ones as `scrolling` rows, which
//! `wrapping` breaks where the screen is narrow. `item` paints one item: a `chooser` of a value, a
//! `note` to read, a `wide_button`, or a plain one.

mod chooser;
mod dialog;
mod home;
mod item;
mod note;
mod pages;
mod scrolling;
mod wide_button;
mod wrapping;

pub use dialog::dialog;
pub use pages::page;
