//! A match whose every seat is at this machine.

use std::{mem, time::Duration};

use arcade_match::{
    Contest, ContestEvent, ContestIllegal, ContestMove, Opponent, OutsideBot, OutsideNews,
};
use grid_core::{
    Game, Session, TickAccumulator,
    matches::{Seat, SeatBot, SeatMove},
};

use super::{players::Players, source::MatchSource, stage::CARD_SHOWN};

/// The work of one frame in a hurry, however long the last frame took.
const HURRIED_TICKS: u32 = 60;

/// The programs of one match, with their seats.
pub(super) type Programs = Vec<(Seat, Box<dyn OutsideBot>)>;

pub(super) struct LocalSource {
    session: Session<Contest>,
    players: Players,
    opponents: Vec<(Seat, Opponent)>,
    programs: Programs,
    clock: TickAccumulator,
    ticks_due: u32,
    is_hurried: bool,
    /// Whether the opponents have had their moves of the present tick.
    have_moved: bool,
    between_rounds_for: Duration,
}

impl LocalSource {
    pub(super) fn new(session: Session<Contest>, players: Players, programs: Programs) -> Self {
        let seated = |seat| Some((seat, players.who(seat)?.opponent(session.seed(), seat)?));
        Self {
            opponents: players.seats().filter_map(seated).collect(),
            session,
            players,
            programs,
            clock: TickAccumulator::new(),
            ticks_due: 0,
            is_hurried: false,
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

    /// A program thinks in real time, so it would lose its pace in a hurry.
    fn waits_for_program(&self) -> bool {
        self.is_hurried && self.programs.iter().any(|(_, program)| program.is_thinking())
    }

    fn make_due(&mut self, ticks: u32, is_hurried: bool) {
        (self.ticks_due, self.is_hurried) = (ticks, is_hurried);
        self.programs.iter_mut().for_each(|(_, program)| program.listen());
    }

    fn move_opponents(&mut self, events: &mut Vec<ContestEvent>) {
        let Self { session, opponents, programs, .. } = self;
        // A refused move only ends that seat's moves of this tick.
        let mut play =
            |seat, bot: &mut dyn SeatBot<Contest>| _ = session.play_seat(seat, bot, events);
        opponents.iter_mut().for_each(|(seat, bot)| play(*seat, bot));
        programs.iter_mut().for_each(|(seat, bot)| play(*seat, &mut **bot));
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
        let ticks = self.clock.advance(elapsed);
        self.make_due(ticks, false);
    }

    fn hurry(&mut self) {
        self.make_due(HURRIED_TICKS, true);
    }

    fn advance(&mut self, events: &mut Vec<ContestEvent>) -> bool {
        let waits = self.waits_at_card() || self.waits_for_program();
        if self.ticks_due == 0 || waits || self.session.game().status().is_over() {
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

    fn take_news(&mut self) -> Option<(Seat, OutsideNews)> {
        self.programs.iter_mut().find_map(|(seat, program)| Some((*seat, program.take_news()?)))
    }

    fn can_wait(&self) -> bool {
        true
    }
}
