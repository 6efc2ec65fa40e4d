//! Blocks: stack falling pieces and clear rows. The rules are the crate `tetris`.

mod game;
mod guide;
mod hud;
mod lesson;
mod presenter;
mod settings;

pub use presenter::{BlocksFlourish, BlocksPresenter};
pub use settings::{REPEAT_DELAY, block_colour, chosen_colour, handling, piece_colour};
pub use tetris::Tetris;
