use alloc::vec::Vec;

use grid_core::{Bot, Game, Rng};

use crate::{Action, Board, Onet, Pair, Shift, Solver, Verdict};

/// The solver's budget for one choice, which keeps it within a frame.
const NODES: u64 = 1_500;

/// Plays what the [`Solver`] finds. It sees only the board, never the deal's own solution.
///
/// Until it has a solution, it searches afresh for each pair and follows the line that got furthest.
#[derive(Clone, Debug)]
pub struct BestBot {
    rng: Rng,
    nodes: u64,
    plan: Option<Plan>,
}

/// A line of play from a known board.
#[derive(Clone, Debug)]
struct Plan {
    board: Board,
    shift: Shift,
    /// The next pair last.
    pairs: Vec<Pair>,
    /// Whether more search would teach nothing.
    is_final: bool,
}

impl BestBot {
    /// A bot whose choices follow from `seed`.
    pub fn new(seed: u64) -> Self {
        Self::with_budget(seed, NODES)
    }

    pub(crate) fn with_budget(seed: u64, nodes: u64) -> Self {
        Self { rng: Rng::new(seed), nodes, plan: None }
    }

    fn search(&mut self, game: &Onet) -> Plan {
        let (board, shift) = (game.board().clone(), game.shift());
        let mut solver = Solver::seeded(&board, shift, self.rng.next_u64());
        let is_final = solver.run(self.nodes) != Verdict::Unknown;
        Plan { board, shift, pairs: solver.best_line().iter().rev().copied().collect(), is_final }
    }
}

impl Bot<Onet> for BestBot {
    fn choose(&mut self, game: &Onet) -> Option<Action> {
        if game.status().is_over() {
            return None;
        }
        let fits = |plan: &Plan| {
            !plan.pairs.is_empty() && plan.shift == game.shift() && plan.board == *game.board()
        };
        let mut plan = match self.plan.take().filter(fits) {
            Some(plan) if plan.is_final => plan,
            Some(plan) => Some(self.search(game))
                .filter(|new| new.pairs.len() >= plan.pairs.len())
                .unwrap_or(plan),
            None => self.search(game),
        };
        let (a, b) = plan.pairs.pop().or_else(|| game.board().any_pair())?;
        plan.board.take((a, b), plan.shift, |_, _, _| {});
        self.plan = Some(plan);
        Some(Action::Pair(a, b))
    }
}
