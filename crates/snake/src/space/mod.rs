//! Numbered moves and observations, for learners.

pub(crate) mod picture;
mod solo;

pub use solo::SnakeSpace;
