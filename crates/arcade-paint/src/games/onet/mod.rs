//! Onet, in a meadow.
//!
//! `place` paints one of the `views`, with its `props`. On it `board` lays out the `tiles`, which move
//! by their `antics`. `paths` draws lines between them, and `marks` answers a hint or a refusal. A pair
//! has its show in `links`, a streak its `garland`, and the end of a board its `finale`. They share
//! their `timing`, and the sprites in `art`.
//! The editor shows a `sketch`.

mod antics;
mod art;
mod board;
mod finale;
mod garland;
mod links;
mod marks;
mod paths;
mod place;
mod props;
mod sketch;
mod tiles;
mod timing;
mod views;

pub use board::OnetPainter;
pub use sketch::OnetSketcher;
