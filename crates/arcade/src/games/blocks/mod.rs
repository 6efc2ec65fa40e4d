//! Blocks: stack falling pieces and clear rows. The rules are the crate `tetris`.
//!
//! The `presenter` turns events into a `flourish` or a sound, counts `streaks`, and watches for
//! `danger`. `hud` has the figures.

mod danger;
mod flourish;
mod game;
mod guide;
mod hud;
mod lesson;
mod pictures;
mod position;
mod presenter;
mod settings;
mod streaks;

pub use danger::fatal_cells;
pub use flourish::{BlocksFlourish, Deed, Refusal};
pub use presenter::BlocksPresenter;
pub use settings::{REPEAT_DELAY, block_colour, chosen_colour, handling, piece_colour};
pub use streaks::{StreakCounter, StreakKind};
pub use tetris::Tetris;
