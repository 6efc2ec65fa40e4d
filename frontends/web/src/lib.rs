//! Internal to Grid Arcade: the Rust half of its web page. The other half is in `page/`.
//!
//! It gives `arcade`, `arcade-paint` and `arcade-audio` a surface, a speaker, input devices and
//! storage, and nothing else. The page's scripts call [`Arcade`]; `browser` is what they lend it.
//! `input` reads the browser's devices, `storage` keeps the store's files, and `exchange` takes text,
//! files and a room's messages in and out.

mod browser;
mod exchange;
mod input;
mod shell;
mod storage;

pub use shell::{Arcade, verify};
