//! What the fuzz targets share. `docs/testing.md` says how to run them.

mod config;
pub mod forms;
mod play;
pub mod strays;

use std::fmt::Display;

use grid_core::{ReplayHeader, Ticks};

pub use play::{play, play_solo};

/// Passes a value on, and checks that an error is fit to print on a terminal.
pub fn checked<T>(result: Result<T, impl Display>) -> Option<T> {
    result.map_err(|error| assert_plain(&error.to_string())).ok()
}

/// Checks that a text is there, and has no control code.
pub fn assert_plain(text: &str) {
    assert!(!text.is_empty() && text == grid_core::text::printable(text), "{text:?}");
}

/// Long replays are allowed, but would use up the fuzzer's time on waiting.
pub fn is_long(header: &ReplayHeader) -> bool {
    header.ticks > Ticks::from_secs(600)
}
