//! Blocks: stack falling pieces and clear rows. The rules are the crate `tetris`.
//!
//! The `presenter` turns events into a `flourish` or a sound, counts `streaks`, and watches for
//! `danger`. `hud` has the figures, and `keys` says which control is which key of the rules.
//! For training, there is `advice` after a finesse fault, and a `hint`: the solver's in the `puzzles`,
//! and the bot's `suggestion` in zen. The `review` of a replay has a `judge` look at each step, and
//! makes a `tip` of the worst. The words of both come from the stack's `shape`.

mod advice;
mod danger;
mod editing;
mod flourish;
mod game;
mod guide;
mod hint;
mod hud;
mod judge;
mod keys;
mod lesson;
mod modes;
mod pictures;
mod position;
mod presenter;
mod puzzles;
mod review;
mod settings;
mod shape;
mod streaks;
mod suggestion;
mod tip;

pub use danger::fatal_cells;
pub use flourish::{BlocksFlourish, Deed, Refusal};
pub(super) use hud::feat;
pub use presenter::BlocksPresenter;
pub use puzzles::pieces_to_come;
pub use settings::{
    FIRM_DROP_BUTTON, REPEAT_DELAY, block_colour, chosen_colour, ghost, handling, piece_colour,
};
pub use streaks::{StreakCounter, StreakKind};
pub use tetris::Tetris;
