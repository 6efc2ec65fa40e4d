//! Opponents of five skills, which press keys as a person does. One pilot steers them all, alone
//! and in the arena.

mod duel;
mod picture;
mod pilot;
mod search;
mod temperament;

use grid_core::{Bot, Game, Ticks, matches::Skill};
pub(crate) use picture::{Closing, Rival, Scene};
pub(crate) use pilot::Pilot;

use crate::{Action, Snake, TailRule};

/// A rival for a race, in any mode or level. Ask it once in every tick: it turns, and leaves the
/// moving to the timer.
///
/// ```
/// # use snake::{Bot, Config, Game, Opponent, Snake, grid_core::matches::Skill};
/// let mut game = Snake::new(&Config::default(), 1)?;
/// let mut opponent = Opponent::new(Skill::Best, 1);
/// while game.score() < 5 {
///     if let Some(turn) = opponent.choose(&game) {
///         game.apply(turn, &mut ())?;
///     }
///     game.tick(&mut ());
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Opponent {
    pilot: Pilot,
    /// The time until its first key.
    hesitation: Ticks,
}

impl Opponent {
    /// An opponent whose choices follow from `seed`.
    pub fn new(skill: Skill, seed: u64) -> Self {
        let pilot = Pilot::new(skill, seed);
        Self { hesitation: pilot.reaction(), pilot }
    }
}

impl Bot<Snake> for Opponent {
    fn choose(&mut self, game: &Snake) -> Option<Action> {
        if !game.has_started() && self.hesitation > Ticks::ZERO {
            self.hesitation -= Ticks::ONE;
            return None;
        }
        let moves = game.steps() as u32;
        let is_due = !game.has_started() || !self.pilot.has_steered(moves);
        if !is_due || game.status().is_over() || !game.queued_turns().is_empty() {
            return None;
        }
        let (board, config) = (game.board(), game.config());
        let bonus = game.bonus().and_then(|bonus| board.floor_at(bonus.pos()));
        let scene = Scene {
            board,
            moves,
            move_time: config.move_time(),
            body: game.segments(),
            facing: game.facing(),
            tail_rests: game.growing() + u32::from(config.tail() == TailRule::Fatal),
            growth: config.growth().into(),
            bonus,
            rivals: &[],
            closing: None,
        };
        let way = self.pilot.steer(&scene, &mut game.food_cells().as_slice().iter().copied());
        (way != game.facing() || !game.has_started()).then_some(Action::Turn(way))
    }
}
