//! What a race needs to know of the game.

use grid_core::{
    Game, Sink, Ticks,
    matches::{Finish, Racer},
};

use super::{STEP_COST, Tetris};
use crate::{Action, Config, Event, Handling, Illegal};

impl Racer for Tetris {
    const RACE_NAME: &'static str = "tetris-race";

    type Handling = Handling;

    fn handling(config: &Config) -> Handling {
        config.handling()
    }

    fn with_handling(config: Config, handling: Handling) -> Config {
        config.with_handling(handling)
    }

    fn finish(config: &Config) -> Finish {
        let runs_out = config.queue().is_some() && !config.then_bags();
        if config.goal().is_some() || config.mode().goal().is_some() {
            Finish::Goal
        } else if config.mode().time_limit().is_some() || runs_out {
            Finish::Score
        } else {
            Finish::Endless
        }
    }

    fn has_countdown(&self) -> bool {
        self.mode().countdown() > Ticks::ZERO
    }

    fn apply_in_race(
        &mut self,
        action: Action,
        events: &mut impl Sink<Event>,
    ) -> Result<Ticks, Illegal> {
        self.apply(action, events)?;
        Ok(if action.placement().is_some() { STEP_COST } else { Ticks::ZERO })
    }
}
