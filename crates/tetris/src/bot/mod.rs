//! The `best` bot.

mod evaluate;

use grid_core::Bot;

use crate::{Action, Placement, Tetris};

/// Plays whole placements, using hold and only the pieces that a player sees.
#[derive(Clone, Debug)]
pub struct BestBot {}

impl BestBot {
    /// A bot. It makes no random choice, so every seed gives the same one.
    pub fn new(_seed: u64) -> Self {
        Self {}
    }
}

impl Bot<Tetris> for BestBot {
    fn choose(&mut self, game: &Tetris) -> Option<Action> {
        let stack = game.board().stack();
        let from = |start| game.search().placements_from(stack, start);
        let worth = |placement: Placement| {
            let mut after = *stack;
            evaluate::of_move(placement, after.place(placement)) + evaluate::of_stack(&after)
        };
        let direct = from(game.falling()?).map(|to| (worth(to), Action::Place(to)));
        let held = game.start_after_hold().into_iter().flat_map(from);
        let steps = direct.chain(held.map(|to| (worth(to), Action::HoldAndPlace(to))));
        steps.max_by_key(|&(worth, _)| worth).map(|(_, step)| step)
    }
}
