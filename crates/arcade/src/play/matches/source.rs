use std::time::Duration;

use arcade_match::{Contest, ContestEvent, ContestIllegal, ContestMove, OutsideNews};
use grid_core::{Session, matches::Seat};

/// Where a running match gets its ticks, and the moves of all but the people at this machine.
pub trait MatchSource: Send {
    /// The match to draw. It may be a prediction, which a rollback replaces.
    fn shown(&self) -> &Contest;

    /// What is certain. It alone ends a round, and it is the replay.
    fn confirmed(&self) -> &Session<Contest>;

    /// Lets real time pass.
    fn pass(&mut self, elapsed: Duration);

    /// Makes a slice of ticks due at once, in place of real time. Only one that can wait is asked.
    fn hurry(&mut self) {}

    /// Does a move or a tick that is due, or several. Returns whether there was any. No event comes
    /// twice.
    fn advance(&mut self, events: &mut Vec<ContestEvent>) -> bool;

    /// How far real time has got towards the next tick, from 0 to 1.
    fn tick_fraction(&self) -> f32;

    /// Makes a person's move, at once.
    fn play(
        &mut self,
        seat: Seat,
        own: ContestMove,
        events: &mut Vec<ContestEvent>,
    ) -> Result<(), ContestIllegal>;

    /// Whether the match has changed, since this was last asked, in a way that no event told.
    fn take_correction(&mut self) -> bool {
        false
    }

    /// The next thing to be told of a program in a seat.
    fn take_news(&mut self) -> Option<(Seat, OutsideNews)> {
        None
    }

    /// Whether the match stands still while it is not asked, so that it can be paused and saved.
    fn can_wait(&self) -> bool;
}
