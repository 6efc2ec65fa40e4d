//! The real program in a real window, under Xvfb, with real keys and clicks.
//!
//! `scripts/test` installs the tools that these need.

#![cfg(all(target_os = "linux", feature = "gui"))]

mod desk;
mod keeping;
mod monkey;
mod playing;
mod sound;
mod starting;
