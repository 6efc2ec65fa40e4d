//! The rules, on drawn boards and on random levels.

#[path = "../common/mod.rs"]
mod common;
mod config;
mod deals;
mod directions;
mod editing;
mod events;
mod goals;
mod hints;
mod obstacles;
mod plain;
mod space;
mod specials;
mod wasabi;
mod wasabi_twin;
