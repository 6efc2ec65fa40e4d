//! What the fuzz targets share. `docs/testing.md` says how to run them.
//!
//! Level files, replays and stored files make good seeds in `.fuzz/corpus/files/`.

mod config;
mod play;

use std::fmt::Display;

pub use config::Form;
pub use play::{cell, play};

/// Passes a value on, and checks that an error is fit to print on a terminal.
pub fn checked<T>(result: Result<T, impl Display>) -> Option<T> {
    result.map_err(|error| assert_plain(&error.to_string())).ok()
}

/// Checks that a text is there, and has no control code.
pub fn assert_plain(text: &str) {
    assert!(!text.is_empty() && text == grid_core::text::printable(text), "{text:?}");
}
