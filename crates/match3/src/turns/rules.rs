//! What each swap and each tick of a match by turns does.

use grid_core::{
    Checksum, Game, MapSink, Sink, Status, Ticks,
    matches::{Match, MatchConfig, Seat, SeatMove, Standings},
};

use super::{Turns, TurnsConfig, TurnsConfigError, TurnsEvent, TurnsIllegal};
use crate::{Action, Event, Illegal, Match3, race::Stopwatch};

impl Game for Turns {
    const NAME: &'static str = "match3-turns";

    type Config = TurnsConfig;
    type Action = SeatMove<Action>;
    type Event = TurnsEvent;
    type ConfigError = TurnsConfigError;
    type Illegal = TurnsIllegal;

    fn new(config: &TurnsConfig, seed: u64) -> Result<Self, TurnsConfigError> {
        config.check()?;
        let mut game = Self {
            config: config.clone(),
            board: Match3::new(&TurnsConfig::board(), seed)?,
            scores: [0; Seat::MOST],
            is_retired: [false; Seat::MOST],
            turns_done: 0,
            swaps_left: Self::SWAPS_PER_TURN,
            wait: Ticks::ZERO,
            time_left: None,
            status: Status::Playing,
        };
        game.time_left = game.time_limit();
        Ok(game)
    }

    fn apply(
        &mut self,
        SeatMove(seat, swap): Self::Action,
        events: &mut impl Sink<TurnsEvent>,
    ) -> Result<(), TurnsIllegal> {
        self.check_mover(seat)?;
        let own = MapSink::new(&mut *events, |event| TurnsEvent::Board(seat, event));
        let mut stopwatch = Stopwatch::before(&self.board, swap, own);
        let is_free = self.swap(swap, &mut stopwatch)?;
        self.wait = stopwatch.total();
        if is_free {
            events.push(TurnsEvent::ExtraSwap(seat));
        }
        // A plain board of this size is reshuffled until it has a move, so it all but never ends.
        if (self.swaps_left == 0 && self.next_turn().is_none()) || self.board.status().is_over() {
            self.end(events);
        }
        Ok(())
    }

    fn tick(&mut self, events: &mut impl Sink<TurnsEvent>) {
        if self.status.is_over() {
            return;
        }
        if Seat::all(self.seats()).filter(|&seat| self.is_playing(seat)).count() < 2 {
            return self.end(events);
        }
        if self.wait > Ticks::ZERO {
            self.wait -= Ticks::ONE;
        } else if let Some(time_left) = &mut self.time_left {
            *time_left -= Ticks::ONE;
            if *time_left == Ticks::ZERO {
                self.swaps_left = 0;
                events.push(TurnsEvent::OutOfTime(self.turn()));
            }
        }
        if self.wait == Ticks::ZERO && (self.swaps_left == 0 || self.is_retired(self.turn())) {
            self.pass_turn(events);
        }
    }

    fn legal_steps(&self, out: &mut impl Sink<Self::Action>) {
        self.legal_moves(self.turn(), &mut MapSink::new(out, |swap| SeatMove(self.turn(), swap)));
    }

    fn all_steps(&self, out: &mut impl Sink<Self::Action>) {
        if self.check_mover(self.turn()).is_ok() {
            self.board.all_steps(&mut MapSink::new(out, |swap| SeatMove(self.turn(), swap)));
        }
    }

    fn steps(&self) -> u64 {
        self.board.steps()
    }

    fn reseed(&mut self, seed: u64) {
        self.board.reseed(seed);
    }

    fn status(&self) -> Status {
        self.status
    }

    fn score(&self) -> u64 {
        self.scores.into_iter().max().unwrap_or(0)
    }

    fn checksum(&self) -> u64 {
        let mut sum = Checksum::new();
        for seat in Seat::all(self.seats()) {
            sum.number(self.score_of(seat)).number(self.is_retired(seat));
        }
        sum.bytes(&[self.turn().0, self.turns_done as u8, self.swaps_left]).number(self.wait);
        sum.number(self.time_left.unwrap_or(Ticks(u32::MAX))).number(self.status.is_over());
        sum.number(self.board.checksum()).finish()
    }
}

impl Match for Turns {
    type Move = Action;

    fn seats(&self) -> usize {
        self.config.seats()
    }

    fn legal_moves(&self, seat: Seat, out: &mut impl Sink<Action>) {
        if self.check_mover(seat).is_ok() {
            self.board.legal_steps(out);
        }
    }

    /// A seat plays while it waits for its turn, too.
    fn is_playing(&self, seat: Seat) -> bool {
        !self.status.is_over() && seat.index() < self.seats() && !self.is_retired(seat)
    }

    fn score_of(&self, seat: Seat) -> u64 {
        self.scores.get(seat.index()).copied().unwrap_or(0)
    }

    fn standings(&self) -> Standings {
        Standings::by_merit(self.seats(), |seat| {
            (!self.is_retired(seat)).then(|| self.score_of(seat))
        })
    }

    fn retire(&mut self, seat: Seat, events: &mut impl Sink<TurnsEvent>) {
        if self.is_playing(seat) {
            self.is_retired[seat.index()] = true;
            events.push(TurnsEvent::Retired(seat));
        }
    }
}

impl Turns {
    pub(super) fn check_mover(&self, seat: Seat) -> Result<(), TurnsIllegal> {
        if self.status.is_over() {
            Err(TurnsIllegal::Over)
        } else if seat.index() >= self.seats() {
            Err(TurnsIllegal::NoSuchSeat(seat))
        } else if seat != self.turn() || self.is_retired(seat) {
            Err(TurnsIllegal::NotYourTurn)
        } else if self.wait > Ticks::ZERO {
            Err(TurnsIllegal::Waiting)
        } else {
            Ok(())
        }
    }

    /// Makes a swap for the seat whose turn it is, and returns whether it made a special.
    pub(super) fn swap(
        &mut self,
        swap: Action,
        events: &mut impl Sink<Event>,
    ) -> Result<bool, Illegal> {
        let (before, mut made_special) = (self.board.score(), false);
        let watch = |event| {
            made_special |= matches!(event, Event::Made { .. });
            event
        };
        self.board.apply(swap, &mut MapSink::new(events, watch))?;
        self.scores[self.turn().index()] += self.board.score() - before;
        self.swaps_left -= u8::from(!made_special);
        Ok(made_special)
    }

    pub(super) fn pass_turn(&mut self, events: &mut impl Sink<TurnsEvent>) {
        let Some(next) = self.next_turn() else { return self.end(events) };
        (self.turns_done, self.swaps_left) = (next, Self::SWAPS_PER_TURN);
        self.time_left = self.time_limit();
        events.push(TurnsEvent::TurnBegan { seat: self.turn(), round: self.round() });
    }

    fn end(&mut self, events: &mut impl Sink<TurnsEvent>) {
        self.status = self.standings().final_status();
        events.push(TurnsEvent::Ended { winner: self.winner() });
    }
}
