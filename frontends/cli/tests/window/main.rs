//! The real program in a real window, under Xvfb, with real keys and clicks.
//!
//! `sandbox`, `window`, `x_server`, `island` and `waiting` drive it, and the rest are the tests.
//! `scripts/test` installs the tools that these need.

#![cfg(all(target_os = "linux", feature = "gui"))]

mod ending;
mod island;
mod keeping;
mod making;
mod monkey;
mod playing;
mod sandbox;
mod sound;
mod starting;
mod waiting;
mod window;
mod x_server;
