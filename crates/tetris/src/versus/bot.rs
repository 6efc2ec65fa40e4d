use grid_core::{
    Ticks,
    matches::{Seat, SeatBot, Skill},
};

use super::Versus;
use crate::{
    Action,
    opponent::{Attacker, BEST, Style},
    think::{Nodes, Position},
};

/// The bot of [`think`](crate::think) in a seat of [`Versus`], at one of the five skills. It sees
/// only what a player sees.
///
/// Ask it once in every tick. `best` thinks in the ticks that it must wait after a step. `easy`,
/// `normal` and `hard` look less far, and press keys as an [`Opponent`](crate::Opponent) does.
#[derive(Clone, Debug)]
pub struct VersusBot(Style<Attacker>);

impl VersusBot {
    /// How much `best` thinks for a step, in the 24 ticks that it usually waits.
    pub const BEST_NODES: Nodes = Nodes(24 * BEST.slice.0);

    /// A bot whose pace and mistakes follow from `seed`.
    pub fn new(skill: Skill, seed: u64) -> Self {
        Self(Style::new(skill, seed, Attacker::new))
    }
}

impl SeatBot<Versus> for VersusBot {
    fn choose(&mut self, round: &Versus, seat: Seat) -> Option<Action> {
        round.target(seat)?;
        let (game, position) = (round.board(seat)?, || Position::in_versus(round, seat));
        if round.wait(seat) > Ticks::ZERO {
            if let Style::Steps(attacker) = &mut self.0 {
                attacker.ponder(game, position()?);
            }
            return None;
        }
        self.0.act(game, |attacker| attacker.decide(game, position()?))
    }
}
