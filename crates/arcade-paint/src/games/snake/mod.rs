//! Snake, in a garden.
//!
//! `place` is the backdrop, in one `view` for each chapter. On it, `board` paints the `lawn`, the
//! `hedges`, the `food`, the snake and the `portals`, with `flourishes` over them. The snake is a
//! `body` along a `spine`, with a `face` whose `expression` follows the game; menus show a `sample`
//! of it. `art` has the sprites.
//! The editor shows a `sketch`, and the `arena` has a snake for each seat.

mod arena;
mod art;
mod board;
mod body;
mod expression;
mod face;
mod flourishes;
mod food;
mod hedges;
mod lawn;
mod place;
mod portals;
mod sample;
mod sketch;
mod spine;
mod view;

pub use board::SnakePainter;
pub use sketch::SnakeSketcher;
