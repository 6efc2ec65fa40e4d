use grid_core::{
    Bot, Game, Ticks,
    matches::{Match, Seat, SeatBot, Skill},
};

use super::Versus;
use crate::{Action, Opponent};

/// An [`Opponent`] in a seat of [`Versus`]. It sees its own board, previews and meter.
#[derive(Clone, Debug)]
pub struct VersusBot(Opponent);

impl VersusBot {
    /// A bot whose pace and mistakes follow from `seed`.
    pub fn new(skill: Skill, seed: u64) -> Self {
        Self(Opponent::new(skill, seed))
    }
}

impl SeatBot<Versus> for VersusBot {
    fn choose(&mut self, game: &Versus, seat: Seat) -> Option<Action> {
        let may_move =
            game.is_playing(seat) && game.wait(seat) == Ticks::ZERO && !game.status().is_over();
        may_move.then(|| self.0.choose(game.board(seat)))?
    }
}
