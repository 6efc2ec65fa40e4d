//! Onet in a race.

use grid_core::{
    Game, Sink, Ticks,
    matches::{Finish, Racer},
};

use crate::{Action, Config, Illegal, Onet};

/// Less than the quickest hand takes over two tiles, so that only a program ever meets it.
const MOVE_WAIT: Ticks = Ticks(8);
/// The time to show that a stage is cleared.
const STAGE_WAIT: Ticks = Ticks(78);

/// The first to clear the last stage wins. A seat's clock runs on, except between stages.
impl Racer for Onet {
    const RACE_NAME: &'static str = "onet-race";

    type Handling = ();

    fn finish(_: &Config) -> Finish {
        Finish::Goal
    }

    fn apply_in_race(
        &mut self,
        action: Action,
        events: &mut impl Sink<Self::Event>,
    ) -> Result<Ticks, Illegal> {
        let stage = self.stage;
        self.apply(action, events)?;
        Ok(match action {
            _ if self.stage != stage => STAGE_WAIT,
            Action::Hint(..) => Ticks::ZERO,
            Action::Pair(..) | Action::Shuffle => MOVE_WAIT,
        })
    }

    fn time_in_wait(&self) -> Ticks {
        let is_new_stage = self.stage > 1 && self.tiles_left() == self.layout.board.tiles_left();
        if is_new_stage { Ticks::ZERO } else { MOVE_WAIT }
    }
}
