//! The `best` bot, and the search that the opponents share with it.

mod beam;
mod evaluate;

use grid_core::Bot;

use crate::{Action, Answer, Solver, Tetris};
pub(crate) use beam::{Beam, Outlook};
pub(crate) use evaluate::Aim;

/// How many pieces a plan places.
pub(crate) const DEPTH: usize = 3;
/// How many steps it tries in search of a sure win.
pub(crate) const SOLVER_TRIES: u64 = 100_000;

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
    beam: Beam,
}

impl BestBot {
    /// A bot. It takes a seed like the bots of the other games, but makes no random choice.
    pub fn new(_seed: u64) -> Self {
        Self { beam: Beam::new() }
    }
}

fn winning_step(game: &Tetris) -> Option<Action> {
    game.goal()?;
    match Solver::new(game)?.advance(SOLVER_TRIES)? {
        Answer::Solved(steps) => steps.first().copied(),
        Answer::Unsolvable => None,
    }
}

impl Bot<Tetris> for BestBot {
    fn choose(&mut self, game: &Tetris) -> Option<Action> {
        game.falling()?;
        let outlook = Outlook { aim: Aim::in_game(game), depth: DEPTH, uses_hold: true };
        winning_step(game).or_else(|| self.beam.search(game, outlook))
    }
}
