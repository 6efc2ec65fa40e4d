use grid_core::{Bot, Game};

use crate::{Action, Onet, Solver};

/// Plays what the [`Solver`] finds. It sees only the board, never the deal's own solution.
#[derive(Clone, Debug)]
pub struct BestBot {
    nodes: u64,
}

impl BestBot {
    /// A bot whose choices follow from `seed`.
    pub fn new(_seed: u64) -> Self {
        Self { nodes: 500 }
    }
}

impl Bot<Onet> for BestBot {
    fn choose(&mut self, game: &Onet) -> Option<Action> {
        if game.status().is_over() {
            return None;
        }
        let mut solver = Solver::new(game.board(), game.shift());
        solver.run(self.nodes);
        let (a, b) = solver.best_line().first().copied().or_else(|| game.board().any_pair())?;
        Some(Action::Pair(a, b))
    }
}
