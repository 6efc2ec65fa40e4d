//! The `best` bot: a beam search over the pieces that a player sees.

mod evaluate;

use alloc::vec::Vec;
use core::mem;

use grid_core::{Bot, Game};

use crate::{Action, Answer, Key, Piece, Placement, Solver, Tetris, stack::Stack};
use evaluate::Aim;

/// How many plans are carried on to the next piece.
const BEAM_WIDTH: usize = 6;
/// How many pieces a plan places.
const DEPTH: usize = 3;
/// Worse than any stack.
const LOSS: i32 = -1_000_000;
/// How many steps it tries in search of a sure win.
const SOLVER_TRIES: u64 = 100_000;

/// Plays whole placements, using hold and only the pieces that a player sees or that the level
/// sets. With a goal and a set queue, it first asks the [`Solver`].
///
/// ```
/// # use tetris::{BestBot, Config, Game, Mode, Session, Status, Tetris};
/// let mut session = Session::<Tetris>::new(Config::new(Mode::Sprint), 1)?;
/// session.play(&mut BestBot::new(1), 1_000)?;
/// assert_eq!(session.game().status(), Status::Won);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct BestBot {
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

impl BestBot {
    /// A bot. It takes a seed like the bots of the other games, but makes no random choice.
    pub fn new(_seed: u64) -> Self {
        let beam = || Vec::with_capacity(BEAM_WIDTH + 1);
        Self { plans: beam(), shorter: beam() }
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
    fn deepen(&mut self, game: &Tetris, aim: Aim) {
        let rows_fallen = game.rows_fallen_in(game.step_cost());
        let may_hold = game.config().has_key(Key::Hold);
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

fn winning_step(game: &Tetris) -> Option<Action> {
    game.goal()?;
    match Solver::new(game)?.advance(SOLVER_TRIES)? {
        Answer::Solved(steps) => steps.first().copied(),
        Answer::Impossible => None,
    }
}

impl Bot<Tetris> for BestBot {
    fn choose(&mut self, game: &Tetris) -> Option<Action> {
        let start = game.falling()?;
        if let Some(step) = winning_step(game) {
            return Some(step);
        }
        let aim = Aim::in_game(game);
        let now = Plan {
            first_step: None,
            stack: *game.board().stack(),
            hold: game.hold(),
            previews_used: 0,
            worth_of_moves: 0,
            worth: 0,
        };
        self.plans.clear();
        self.branch(game, aim, now, start, game.start_after_hold().is_ok());

        let mut choice = self.plans.first()?.first_step;
        for _ in 1..DEPTH {
            self.deepen(game, aim);
            // If no plan can go on, the last choice stands.
            choice = self.plans.first().map_or(choice, |best| best.first_step);
        }
        choice
    }
}
