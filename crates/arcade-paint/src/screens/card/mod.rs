//! What any dialog is made of: a `frame` with its title on a ribbon, and rows of `buttons`.

pub mod buttons;
mod field;
pub mod frame;
