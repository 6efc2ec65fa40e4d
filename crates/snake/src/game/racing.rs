//! Snake in a race.

use grid_core::{
    Game, Sink, Ticks,
    matches::{Finish, Racer},
};

use super::Snake;
use crate::{Action, Config, Event, Illegal};

impl Racer for Snake {
    const RACE_NAME: &'static str = "snake-race";

    type Handling = ();

    fn finish(config: &Config) -> Finish {
        if config.target().is_some() { Finish::Goal } else { Finish::Endless }
    }

    fn waits_to_start(&self) -> bool {
        !self.started
    }

    /// A [`Step`](Action::Step) is made by the timer's next move, and the seat waits until then. If
    /// it were made at once, a step after each of the timer's moves would double the pace.
    fn apply_in_race(
        &mut self,
        action: Action,
        events: &mut impl Sink<Event>,
    ) -> Result<Ticks, Illegal> {
        match action {
            Action::Turn(_) => self.apply(action, events).map(|()| Ticks::ZERO),
            Action::Step(_) if self.ending.is_some() => Err(Illegal::GameOver),
            Action::Step(way) if self.is_reversal(way) => Err(Illegal::Reversal),
            Action::Step(way) => {
                self.start(events);
                self.turns.replace(way, self.facing);
                Ok(self.time_in_wait())
            }
        }
    }

    /// The time until the timer's next move.
    fn time_in_wait(&self) -> Ticks {
        let (mut timer, mut wait) = (self.timer, Ticks::ONE);
        while timer.tick() == 0 {
            wait += Ticks::ONE;
        }
        wait
    }
}
