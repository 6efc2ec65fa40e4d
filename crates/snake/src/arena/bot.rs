//! The arena's opponents.

use grid_core::{
    Game,
    matches::{Seat, SeatBot, Skill},
};

use super::Arena;
use crate::{
    Action,
    opponent::{Closing, Pilot, Rival, Scene},
};

/// A program in one seat of an [`Arena`]. It never reads another seat's queued turns.
///
/// `easy`, `normal` and `hard` notice new food and a rival's turn as late as a person does, now and
/// then press a key a move late, and see only so far into a dead end.
#[derive(Clone, Debug)]
pub struct ArenaBot {
    pilot: Pilot,
}

impl ArenaBot {
    /// A bot whose choices follow from `seed`.
    pub fn new(skill: Skill, seed: u64) -> Self {
        Self { pilot: Pilot::new(skill, seed) }
    }
}

impl SeatBot<Arena> for ArenaBot {
    fn choose(&mut self, arena: &Arena, seat: Seat) -> Option<Action> {
        let (_, own) = arena.living().find(|&(living, _)| living == seat)?;
        let (moves, rings) = (arena.moves(), arena.rings());
        let is_due = !self.pilot.has_steered(moves) && own.turns.as_slice().is_empty();
        if !is_due || arena.status().is_over() {
            return None;
        }
        let mut rivals = [None; Seat::MOST];
        for (other, snake) in arena.living().filter(|&(other, _)| other != seat) {
            rivals[other.index()] =
                Some(Rival { body: &snake.body, facing: snake.facing, tail_rests: snake.growing });
        }
        let scene = Scene {
            board: arena.board(),
            moves,
            move_time: arena.config().move_time(),
            body: &own.body,
            facing: own.facing,
            tail_rests: own.growing,
            growth: arena.config().growth().into(),
            bonus: None,
            rivals: &rivals,
            closing: Some(Closing {
                last_moves: rings.last_moves(),
                lasting: rings.lasting(moves),
            }),
        };
        let way = self.pilot.steer(&scene, &mut arena.food_cells().iter());
        (way != own.facing).then_some(Action::Turn(way))
    }
}
