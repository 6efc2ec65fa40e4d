//! Blocks: a glowing `well` in a city at night, which is its `place`.
//!
//! `board` puts it all together. In the well is the `stack`, made of `pieces`, with any `advice`.
//! Beside it are the `side_boxes`, the `plates` with words, and in the viewer the `key_lights`.
//! Each move has its `effects`, and the best have the shows in `feats`. `glow` is the soft
//! light that they share. The editor shows a `sketch`.

mod advice;
mod art;
mod board;
mod effects;
mod feats;
mod glow;
mod key_lights;
mod pieces;
mod place;
mod plates;
mod side_boxes;
mod sketch;
mod stack;
mod well;

pub use board::BlocksPainter;
pub use sketch::BlocksSketcher;
