//! A beam search over the pieces that a player sees.

use alloc::vec::Vec;
use core::mem;

use grid_core::Game;

use super::Aim;
use crate::{Action, Key, Piece, Placement, Tetris, stack::Stack};

/// How many plans are carried on to the next piece.
const BEAM_WIDTH: usize = 6;
/// Worse than any stack.
const LOSS: i32 = -1_000_000;

/// What a search looks for, and how far.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Outlook {
    pub aim: Aim,
    /// How many pieces a plan places.
    pub depth: usize,
    pub uses_hold: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Beam {
    /// The best plans of the pieces so far, the best first.
    plans: Vec<Plan>,
    /// The plans of one piece fewer, while they are extended.
    shorter: Vec<Plan>,
}

/// Some placements in a row, and what they leave.
#[derive(Clone, Copy, Debug)]
struct Plan {
    first_step: Option<Action>,
    stack: Stack,
    hold: Option<Piece>,
    previews_used: usize,
    worth_of_moves: i32,
    /// Of the moves and the stack together.
    worth: i32,
}

impl Beam {
    pub fn new() -> Self {
        let beam = || Vec::with_capacity(BEAM_WIDTH + 1);
        Self { plans: beam(), shorter: beam() }
    }

    /// The first step of the best plan.
    pub fn search(&mut self, game: &Tetris, outlook: Outlook) -> Option<Action> {
        let now = Plan {
            first_step: None,
            stack: *game.board().stack(),
            hold: game.hold(),
            previews_used: 0,
            worth_of_moves: 0,
            worth: 0,
        };
        self.plans.clear();
        let may_hold = outlook.uses_hold && game.start_after_hold().is_ok();
        self.branch(game, outlook.aim, now, game.falling()?, may_hold);

        let mut choice = self.first_step(0)?;
        for _ in 1..outlook.depth {
            self.deepen(game, outlook);
            // If no plan can go on, the last choice stands.
            choice = self.first_step(0).unwrap_or(choice);
        }
        Some(choice)
    }

    /// The first step of one of the last search's plans, from 0 for the best.
    pub fn first_step(&self, rank: usize) -> Option<Action> {
        self.plans.get(rank)?.first_step
    }

    /// Extends a plan by the piece in play, which is at `start`, and by the one that hold gives.
    fn branch(&mut self, game: &Tetris, aim: Aim, plan: Plan, start: Placement, may_hold: bool) {
        self.try_placements(game, aim, plan, start, Action::Place);

        let swapped = plan.hold.or(game.previews().get(plan.previews_used).copied());
        let entry =
            swapped.filter(|_| may_hold).and_then(|piece| game.entry(&plan.stack, piece, None));
        if let Some(entry) = entry {
            let previews_used = plan.previews_used + usize::from(plan.hold.is_none());
            let holding = Plan { hold: Some(start.piece), previews_used, ..plan };
            self.try_placements(game, aim, holding, entry, Action::HoldAndPlace);
        }
    }

    fn try_placements(
        &mut self,
        game: &Tetris,
        aim: Aim,
        plan: Plan,
        start: Placement,
        step: fn(Placement) -> Action,
    ) {
        for placement in game.search().placements_from(&plan.stack, start) {
            let mut next = plan;
            next.first_step.get_or_insert(step(placement));
            next.worth_of_moves += aim.worth_of_move(placement, next.stack.place(placement));
            if placement.row >= game.visible_rows() {
                next.worth_of_moves += LOSS;
            }
            next.worth = next.worth_of_moves + aim.worth_of_stack(&next.stack);
            self.offer(&next);
        }
    }

    fn offer(&mut self, plan: &Plan) {
        let rank = self.plans.partition_point(|kept| kept.worth >= plan.worth);
        let repeats = |kept: &Plan| kept.hold == plan.hold && kept.stack == plan.stack;
        if rank < BEAM_WIDTH && !self.plans[..rank].iter().any(repeats) {
            self.plans.insert(rank, *plan);
            self.plans.truncate(BEAM_WIDTH);
        }
    }

    /// Extends every plan by the next preview, from where gravity takes it during a step.
    fn deepen(&mut self, game: &Tetris, Outlook { aim, uses_hold, .. }: Outlook) {
        let rows_fallen = game.rows_fallen_in(game.step_cost());
        let may_hold = uses_hold && game.config().has_key(Key::Hold);
        let mut shorter = mem::take(&mut self.shorter);
        mem::swap(&mut shorter, &mut self.plans);
        for plan in shorter.drain(..) {
            if let Some(&piece) = game.previews().get(plan.previews_used)
                && let Some(entry) = game.entry(&plan.stack, piece, None)
            {
                let plan = Plan { previews_used: plan.previews_used + 1, ..plan };
                self.branch(game, aim, plan, plan.stack.dropped(entry, rows_fallen), may_hold);
            }
        }
        self.shorter = shorter;
    }
}
