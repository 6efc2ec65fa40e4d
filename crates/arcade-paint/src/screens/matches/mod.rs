//! A match on screen, or its replay.
//!
//! `plan` shares the room out among the `stalls`, each a board with its `plaque`, and `screen` paints
//! all by it. A plaque is made of a seat's `tokens`. The `banner` has the round and the clock, and `turn`
//! says who is to move. `boards` paints each board, and what is stamped on it. Blocks has `garbage` that
//! flies and waits. A round begins with the count and the keys in `opening`, and ends with a `score_card`.

mod banner;
mod boards;
mod garbage;
mod opening;
mod plan;
mod plaque;
mod score_card;
mod screen;
mod stalls;
mod tokens;
mod turn;

pub use screen::paint;
