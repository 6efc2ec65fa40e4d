//! Music and effects that belong to no one game.

pub mod effects;
pub mod endings;
pub mod matches;
pub mod menu;
