//! A match whose every seat is at this machine.

use std::{mem, time::Duration};

use arcade_match::{Contest, ContestEvent, ContestIllegal, ContestMove, Opponent};
use grid_core::{
    Game, Session, TickAccumulator,
    matches::{Seat, SeatBot, SeatMove},
};

use super::{
    players::Players,
    source::{MOVES_PER_TICK, MatchSource},
    stage::CARD_SHOWN,
};

/// The work of one frame in a hurry, however long the last frame took.
const HURRIED_TICKS: u32 = 60;

pub(super) struct LocalSource {
    session: Session<Contest>,
    players: Players,
    opponents: Vec<(Seat, Opponent)>,
    clock: TickAccumulator,
    ticks_due: u32,
    /// Whether the opponents have had their moves of the present tick.
    have_moved: bool,
    between_rounds_for: Duration,
}

impl LocalSource {
    pub(super) fn new(session: Session<Contest>, players: Players) -> Self {
        let seated = |seat| Some((seat, players.who(seat)?.opponent(session.seed(), seat)?));
        Self {
            opponents: players.seats().filter_map(seated).collect(),
            session,
            players,
            clock: TickAccumulator::new(),
            ticks_due: 0,
            have_moved: false,
            between_rounds_for: Duration::ZERO,
        }
    }

    /// Time stands at the score card until the people are ready, or bots have let it be read.
    fn waits_at_card(&self) -> bool {
        let contest = self.session.game();
        contest.is_between_rounds()
            && match self.players.local().next() {
                Some(_) => self.players.local().any(|seat| !contest.is_ready(seat)),
                None => self.between_rounds_for < CARD_SHOWN,
            }
    }

    fn move_opponents(&mut self, events: &mut Vec<ContestEvent>) {
        let Self { session, opponents, .. } = self;
        for (seat, opponent) in opponents {
            let mut next = opponent.choose(session.game(), *seat);
            for made in 1.. {
                let Some(own) = next else { break };
                let goes_on =
                    session.apply(SeatMove(*seat, own), events).is_ok() && made < MOVES_PER_TICK;
                next = goes_on.then(|| opponent.follow_up(session.game(), *seat)).flatten();
            }
        }
    }
}

impl MatchSource for LocalSource {
    fn shown(&self) -> &Contest {
        self.session.game()
    }

    fn confirmed(&self) -> &Session<Contest> {
        &self.session
    }

    fn pass(&mut self, elapsed: Duration) {
        let is_between = self.session.game().is_between_rounds();
        self.between_rounds_for =
            if is_between { self.between_rounds_for + elapsed } else { Duration::ZERO };
        self.ticks_due = self.clock.advance(elapsed);
    }

    fn hurry(&mut self) {
        self.ticks_due = HURRIED_TICKS;
    }

    fn advance(&mut self, events: &mut Vec<ContestEvent>) -> bool {
        if self.ticks_due == 0 || self.waits_at_card() || self.session.game().status().is_over() {
            return false;
        }
        if mem::replace(&mut self.have_moved, true) {
            self.session.tick(events);
            (self.have_moved, self.ticks_due) = (false, self.ticks_due - 1);
        } else {
            self.move_opponents(events);
        }
        true
    }

    fn tick_fraction(&self) -> f32 {
        self.clock.fraction()
    }

    fn play(
        &mut self,
        seat: Seat,
        own: ContestMove,
        events: &mut Vec<ContestEvent>,
    ) -> Result<(), ContestIllegal> {
        self.session.apply(SeatMove(seat, own), events)
    }

    fn can_wait(&self) -> bool {
        true
    }
}
