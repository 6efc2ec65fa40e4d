//! The arena as its players meet it: the `presenter` takes their input and the round's events, and
//! the `scene` is what painters draw.

mod presenter;
mod scene;
#[cfg(test)]
mod tests;

pub use presenter::{ArenaFlourish, ArenaPresenter};
pub use scene::{ArenaScene, Entrant};
