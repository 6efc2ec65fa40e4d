//! Any solo game, side by side.

mod bots;
mod config;
mod event;
mod lane;

use alloc::vec::Vec;

pub use bots::{Ghost, RaceBot};
pub use config::{RaceConfig, RaceConfigError};
pub use event::{RaceEvent, RaceIllegal};
use lane::Lane;

use super::{
    Finish, Match, MatchConfig, Racer, Seat, SeatCountError, SeatMove, Standings,
    rules::further_steps,
};
use crate::{Checksum, Game, Sink, Status, Ticks};

const ENDLESS_LENGTH: Ticks = Ticks::from_secs(180);
/// No race is longer, whatever its game allows.
const LONGEST: Ticks = Ticks::from_secs(3600);

/// Two to four seats play the same deal of a solo game, each on a board of its own.
///
/// With a [goal](Finish::Goal), the first to reach it wins. Otherwise the best score does, as also
/// among those who reach the goal in one tick, and when nobody reaches it. Equal scores draw.
///
/// The race also ends when:
///
/// - every seat has finished, which a seat has after three minutes without a step too;
/// - all seats but one have retired;
/// - the last seat that plays is ahead, unless the game has a [limit](Finish::Score) to play to;
/// - three minutes have passed in an [endless](Finish::Endless) game, or an hour in any other.
#[derive(Debug)]
pub struct Race<G> {
    lanes: Vec<Lane<G>>,
    finish: Finish,
    time_left: Ticks,
    status: Status,
}

impl<G: Racer> Race<G> {
    /// The board of a seat, if there is such a seat.
    pub fn board(&self, seat: Seat) -> Option<&G> {
        self.lane(seat).map(|lane| &lane.board)
    }

    /// Every board, in the order of the seats.
    pub fn boards(&self) -> impl DoubleEndedIterator<Item = &G> + ExactSizeIterator + Clone {
        self.lanes.iter().map(|lane| &lane.board)
    }

    /// The time until a seat may move again.
    pub fn wait(&self, seat: Seat) -> Ticks {
        self.lane(seat).map_or(Ticks::ZERO, |lane| lane.clocks.wait)
    }

    /// The ticks that a seat's board has had, which leave out its [rests](Racer::time_in_wait).
    pub fn time_played(&self, seat: Seat) -> Ticks {
        self.lane(seat).map_or(Ticks::ZERO, |lane| lane.clocks.played)
    }

    /// The time until the race is stopped, once that is three minutes or less. So an endless game
    /// has it from the start.
    pub fn time_left(&self) -> Option<Ticks> {
        Some(self.time_left).filter(|&left| left <= ENDLESS_LENGTH)
    }

    /// What decides it.
    pub fn finish(&self) -> Finish {
        self.finish
    }

    /// Whether a seat has left.
    pub fn is_retired(&self, seat: Seat) -> bool {
        self.lane(seat).is_some_and(|lane| lane.is_retired)
    }

    fn lane(&self, seat: Seat) -> Option<&Lane<G>> {
        self.lanes.get(seat.index())
    }

    fn board_to_move(&self, seat: Seat) -> Option<&G> {
        self.board(seat).filter(|_| self.is_playing(seat) && self.wait(seat) == Ticks::ZERO)
    }

    fn has_reached_goal(&self, seat: Seat) -> bool {
        self.finish == Finish::Goal && self.board(seat).map(G::status) == Some(Status::Won)
    }

    fn is_decided(&self) -> bool {
        let seats = Seat::all(self.seats());
        let mut playing = seats.clone().filter(|&seat| self.is_playing(seat));
        let nobody_can_catch_up = match (playing.next(), playing.next()) {
            (None, _) => true,
            (last, None) => self.finish != Finish::Score && self.standings().leader() == last,
            _ => false,
        };
        nobody_can_catch_up
            || self.time_left == Ticks::ZERO
            || seats.clone().any(|seat| self.has_reached_goal(seat))
            || seats.filter(|&seat| !self.is_retired(seat)).count() < 2
    }
}

impl<G: Racer> Game for Race<G> {
    const NAME: &'static str = G::RACE_NAME;

    type Config = RaceConfig<G>;
    type Action = SeatMove<G::Action>;
    type Event = RaceEvent<G::Event>;
    type ConfigError = RaceConfigError<G::ConfigError>;
    type Illegal = RaceIllegal<G::Illegal>;

    fn new(config: &RaceConfig<G>, seed: u64) -> Result<Self, Self::ConfigError> {
        SeatCountError::check(config.seats(), RaceConfig::<G>::SEATS)
            .map_err(RaceConfigError::Seats)?;
        let mut lanes: Vec<Lane<G>> = Vec::with_capacity(config.seats());
        for seat in Seat::all(config.seats()) {
            let handling = config.handling(seat);
            // A deal may cost far more than a clone.
            let board = match lanes.first() {
                Some(first) if handling == config.handling(Seat(0)) => first.board.clone(),
                _ => G::new(&G::with_handling(config.game().clone(), handling), seed)
                    .map_err(RaceConfigError::Game)?,
            };
            lanes.push(Lane::new(board));
        }
        let finish = G::finish(config.game());
        let time_left = if finish == Finish::Endless { ENDLESS_LENGTH } else { LONGEST };
        Ok(Self { lanes, finish, time_left, status: Status::Playing })
    }

    fn apply(
        &mut self,
        SeatMove(seat, action): Self::Action,
        events: &mut impl Sink<Self::Event>,
    ) -> Result<(), Self::Illegal> {
        if self.status.is_over() {
            return Err(RaceIllegal::Over);
        }
        let lane = self.lanes.get_mut(seat.index()).ok_or(RaceIllegal::NoSuchSeat(seat))?;
        lane.apply(seat, action, events)
    }

    fn tick(&mut self, events: &mut impl Sink<Self::Event>) {
        if self.status.is_over() {
            return;
        }
        for (seat, lane) in Seat::all(self.seats()).zip(&mut self.lanes) {
            lane.tick(seat, events);
        }
        self.time_left -= Ticks::ONE;
        if self.is_decided() {
            self.status = self.standings().final_status();
            events.push(RaceEvent::Ended { winner: self.winner() });
        }
    }

    fn legal_steps(&self, out: &mut impl Sink<Self::Action>) {
        self.legal_seat_moves(out);
    }

    fn all_steps(&self, out: &mut impl Sink<Self::Action>) {
        self.legal_steps(out);
        for seat in Seat::all(self.seats()) {
            let further = self.board_to_move(seat).into_iter().flat_map(further_steps);
            further.for_each(|step| out.push(SeatMove(seat, step)));
        }
    }

    fn steps(&self) -> u64 {
        self.lanes.iter().map(|lane| lane.board.steps()).sum()
    }

    fn steps_per_snapshot(&self) -> usize {
        self.boards().map(G::steps_per_snapshot).fold(0, usize::saturating_add)
    }

    fn reseed(&mut self, seed: u64) {
        self.lanes.iter_mut().for_each(|lane| lane.board.reseed(seed));
    }

    fn status(&self) -> Status {
        self.status
    }

    fn score(&self) -> u64 {
        self.lanes.iter().map(|lane| lane.board.score()).max().unwrap_or(0)
    }

    fn checksum(&self) -> u64 {
        let mut sum = Checksum::new();
        self.lanes.iter().for_each(|lane| lane.add_to(&mut sum));
        sum.number(self.time_left).number(self.status.is_over()).finish()
    }
}

impl<G: Racer> Match for Race<G> {
    type Move = G::Action;

    fn seats(&self) -> usize {
        self.lanes.len()
    }

    fn legal_moves(&self, seat: Seat, out: &mut impl Sink<G::Action>) {
        if let Some(board) = self.board_to_move(seat) {
            board.legal_steps(out);
        }
    }

    fn is_playing(&self, seat: Seat) -> bool {
        !self.status.is_over() && self.lane(seat).is_some_and(Lane::is_playing)
    }

    fn score_of(&self, seat: Seat) -> u64 {
        self.lane(seat).map_or(0, |lane| lane.board.score())
    }

    fn standings(&self) -> Standings {
        Standings::by_merit(self.seats(), |seat| {
            (!self.is_retired(seat)).then(|| (self.has_reached_goal(seat), self.score_of(seat)))
        })
    }

    fn has_countdown(&self) -> bool {
        self.lanes.iter().all(|lane| lane.board.has_countdown())
    }

    /// A seat that has reached the goal keeps its place.
    fn retire(&mut self, seat: Seat, events: &mut impl Sink<Self::Event>) {
        let is_settled = self.status.is_over() || self.has_reached_goal(seat);
        if let Some(lane) = self.lanes.get_mut(seat.index())
            && !(is_settled || lane.is_retired)
        {
            lane.is_retired = true;
            events.push(RaceEvent::Retired(seat));
        }
    }
}

impl<G: Clone> Clone for Race<G> {
    fn clone(&self) -> Self {
        Self { lanes: self.lanes.clone(), ..*self }
    }

    fn clone_from(&mut self, source: &Self) {
        let Self { ref lanes, finish, time_left, status } = *source;
        self.lanes.clone_from(lanes);
        (self.finish, self.time_left, self.status) = (finish, time_left, status);
    }
}
