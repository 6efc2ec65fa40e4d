//! What a player who has counted the pieces knows of the bag.

use grid_core::Named;
use serde::Serialize;
use tetris::{Piece, Tetris};

/// How the pieces after the previews are drawn.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Randomizer {
    SevenBag {
        bag_state: Vec<Piece>,
    },
    #[default]
    Unknown,
}

impl Randomizer {
    /// The bag as it is after `queue`, which is the piece in play and the previews.
    pub(crate) fn of(game: &Tetris, queue: &[Piece]) -> Self {
        if !has_bags(game) {
            return Self::Unknown;
        }
        let is_hold_dealt = game.hold().is_some() && game.config().hold().is_none();
        let dealt = game.statistics().pieces() as usize + usize::from(is_hold_dealt) + queue.len();
        let drawn = &queue[queue.len().saturating_sub(dealt % Piece::ALL.len())..];
        let bag_state = Piece::ALL.iter().copied().filter(|piece| !drawn.contains(piece));
        Self::SevenBag { bag_state: bag_state.collect() }
    }

    pub(crate) fn name_in(game: &Tetris) -> &'static str {
        if has_bags(game) { "seven_bag" } else { "unknown" }
    }
}

/// With five previews, all that has been drawn from the last bag is still in sight.
fn has_bags(game: &Tetris) -> bool {
    game.config().queue().is_none() && game.previews().len() + 2 >= Piece::ALL.len()
}
