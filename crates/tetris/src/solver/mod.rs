//! An exact search for a way to win with a set queue.

mod bounds;

use alloc::{collections::BTreeSet, vec::Vec};
use core::cmp::Reverse;

use grid_core::{Game, Status};

use crate::{Action, Mode, Tetris};

/// Finds the steps that win a game whose pieces are all known, or proves that there are none.
///
/// It plays the game's own steps, depth first, in slices. Steps take no time, so in a mode with
/// gravity a solution may be too quick for a person. It keeps a hash of each position.
///
/// ```
/// # use tetris::{Answer, Config, Game, Goal, Mode, Solver, Tetris};
/// let config = Config::new(Mode::Puzzle).with_grid("XX....\nXX....").with_goal(Goal::PerfectClear);
/// let answer = |queue: &str| {
///     let game = Tetris::new(&config.clone().with_queue(queue.parse().ok()?), 0).ok()?;
///     Solver::new(&game)?.advance(10_000)
/// };
/// assert!(matches!(answer("JJ"), Some(Answer::Solved(steps)) if steps.len() == 2));
/// assert_eq!(answer("JL"), Some(Answer::Unsolvable));
/// ```
#[derive(Clone, Debug)]
pub struct Solver {
    /// From the start to the position that is being searched.
    path: Vec<Branch>,
    seen: BTreeSet<u64>,
    tries: u64,
    answer: Option<Answer>,
}

/// What a [`Solver`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// These steps win, if no time passes between them or the mode is `puzzle`.
    Solved(Vec<Action>),
    /// No steps do.
    Unsolvable,
}

#[derive(Clone, Debug)]
struct Branch {
    game: Tetris,
    came_by: Option<Action>,
    /// The lowest last, since it is tried first.
    untried: Vec<Action>,
}

impl Branch {
    fn new(game: Tetris, came_by: Option<Action>) -> Self {
        let mut untried = Vec::new();
        game.legal_steps(&mut untried);
        untried.sort_by_key(|step| Reverse(step.placement().map(|to| to.row + to.shape().height)));
        Self { game, came_by, untried }
    }
}

impl Solver {
    /// A search from where the game stands, or from the end of its countdown. There is none if the
    /// game is over, or if chance has a say: in `dig`, or with bags to come.
    pub fn new(game: &Tetris) -> Option<Self> {
        game.pieces_left().filter(|_| game.config().mode() != Mode::Dig)?;
        let mut game = game.clone();
        while game.countdown_left().is_some() {
            game.tick(&mut ());
        }
        game.falling()?;
        let path = bounds::may_win(&game).then(|| Branch::new(game, None)).into_iter().collect();
        Some(Self { path, seen: BTreeSet::new(), tries: 0, answer: None })
    }

    /// Tries up to so many more steps. Returns the answer once there is one.
    pub fn advance(&mut self, tries: u64) -> Option<Answer> {
        let limit = self.tries.saturating_add(tries);
        while self.answer.is_none() && self.tries < limit {
            self.answer = self.try_next();
        }
        self.answer.clone()
    }

    /// How many steps have been tried.
    pub const fn tries(&self) -> u64 {
        self.tries
    }

    fn try_next(&mut self) -> Option<Answer> {
        let Some(branch) = self.path.last_mut() else { return Some(Answer::Unsolvable) };
        let Some(step) = branch.untried.pop() else {
            self.path.pop();
            return None;
        };
        self.tries += 1;
        let mut game = branch.game.clone();
        game.apply(step, &mut ()).ok()?;
        match game.status() {
            Status::Won => {
                let so_far = self.path.iter().filter_map(|branch| branch.came_by);
                return Some(Answer::Solved(so_far.chain([step]).collect()));
            }
            // The cells and the pieces left tell the rows cleared, so the hash tells all.
            Status::Playing if bounds::may_win(&game) && self.seen.insert(game.position_hash()) => {
                self.path.push(Branch::new(game, Some(step)));
            }
            _ => {}
        }
        None
    }
}
