//! The rules, on drawn boards and on random levels.

#[path = "../common/mod.rs"]
mod common;
mod config;
mod events;
mod goals;
mod obstacles;
mod specials;
