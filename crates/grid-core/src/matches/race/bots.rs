//! Solo bots and recorded games, in the seats of a race.

use alloc::sync::Arc;

use super::Race;
use crate::{
    Bot, Recorded, Replay, Ticks,
    matches::{Racer, Seat, SeatBot},
};

/// A solo [`Bot`] in a race. It is asked in every tick in which its seat may move.
#[derive(Clone, Debug)]
pub struct RaceBot<B>(pub B);

impl<G: Racer, B: Bot<G>> SeatBot<Race<G>> for RaceBot<B> {
    fn choose(&mut self, race: &Race<G>, seat: Seat) -> Option<G::Action> {
        self.0.choose(race.board_to_move(seat)?)
    }
}

/// A recorded game in a race.
///
/// It pays the same waits as a live seat, and leaves the board as many ticks between two moves as
/// the recorded one had. So with the replay's config, handling and seed it comes to the same board
/// and score. Where a wait outlasts the recorded pause, all that follows comes that much later.
/// It holds back a move that the board would refuse, as on another deal, and does not keep a board
/// [waiting to start](Racer::waits_to_start). After the last move of an unfinished replay its board
/// runs on with nobody at it.
///
/// It reads its place from the race, so it can join one that was resumed or rolled back.
#[derive(Clone, Debug)]
pub struct Ghost<G: Racer> {
    actions: Arc<[Recorded<G::Action>]>,
}

impl<G: Racer> Ghost<G> {
    /// The ghost of a replay.
    pub fn new(replay: &Replay<G>) -> Self {
        Self { actions: replay.actions().into() }
    }
}

impl<G: Racer> SeatBot<Race<G>> for Ghost<G> {
    fn choose(&mut self, race: &Race<G>, seat: Seat) -> Option<G::Action> {
        let (board, clocks) = (race.board_to_move(seat)?, race.lane(seat)?.clocks);
        let (made, to_come) = self.actions.split_at_checked(clocks.moves as usize)?;
        let next = to_come.first()?;
        let pause = next.tick - made.last().map_or(Ticks::ZERO, |last| last.tick);
        let is_accepted = || board.clone().apply_in_race(next.action, &mut ()).is_ok();
        let is_due = clocks.since_move >= pause || board.waits_to_start();
        (is_due && is_accepted()).then_some(next.action)
    }

    fn follow_up(&mut self, race: &Race<G>, seat: Seat) -> Option<G::Action> {
        self.choose(race, seat)
    }
}
