//! `host` and `join`: `entering` reads their arguments, and `bot` plays with no window.

mod bot;
mod entering;

pub use entering::{host, join};
