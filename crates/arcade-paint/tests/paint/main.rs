//! What the painter shows, checked with no window or GPU.

mod boards;
mod checker;
mod editor;
mod frames;
mod layout;
mod matches;
mod menus;
mod pictures;
mod play;
mod sharing;
#[path = "../support/mod.rs"]
pub mod support;
mod touch;
