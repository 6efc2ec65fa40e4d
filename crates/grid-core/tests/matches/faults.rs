//! A match with faults that can be planted in it, each of which a law must catch.

use grid_core::{
    Game, GameConfig, Sink, Status,
    conformance::Suite,
    matches::{Match, MatchConfig, Race, Seat, SeatMove, Standings},
};

use crate::{
    A, B,
    counter::{Counter, Move, race, to_goal},
};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Fault {
    #[default]
    None,
    RestoresPartly,
    RestoresAllButEvents,
    MindsWhoMovedLast,
    EndsOnAMove,
    FavoursASeat,
    NamesAnotherWinner,
    NeverWins,
    RanksTooFew,
    AddsScoresUp,
    ListsARefusedMove,
    HidesSteps,
    ListsMovesWhenOut,
    WrapsSeatsRound,
    IgnoresRetiring,
    RetiresTheOther,
    RetiresWhenOver,
    MiscountsSeats,
}

impl GameConfig for Fault {}

impl MatchConfig for Fault {
    fn seats(&self) -> usize {
        if *self == Self::MiscountsSeats { 3 } else { 2 }
    }
}

#[derive(Debug)]
struct Faulty {
    race: Race<Counter>,
    fault: Fault,
    /// The event of each tick, which is in no checksum.
    ticks: u64,
    last_mover: Seat,
}

impl Faulty {
    fn has(&self, fault: Fault) -> bool {
        self.fault == fault
    }
}

impl Clone for Faulty {
    fn clone(&self) -> Self {
        Self { race: self.race.clone(), ..*self }
    }

    fn clone_from(&mut self, source: &Self) {
        match self.fault {
            Fault::RestoresPartly => self.ticks = source.ticks,
            Fault::RestoresAllButEvents => self.race.clone_from(&source.race),
            _ => *self = source.clone(),
        }
    }
}

impl Game for Faulty {
    const NAME: &'static str = "faulty";
    type Config = Fault;
    type Action = SeatMove<Move>;
    type Event = u64;
    type ConfigError = std::convert::Infallible;
    type Illegal = <Race<Counter> as Game>::Illegal;

    fn new(&fault: &Fault, _: u64) -> Result<Self, Self::ConfigError> {
        Ok(Self { race: race(to_goal(60), 2), fault, ticks: 0, last_mover: A })
    }

    fn apply(
        &mut self,
        SeatMove(seat, chosen): Self::Action,
        _: &mut impl Sink<u64>,
    ) -> Result<(), Self::Illegal> {
        let seat = if self.has(Fault::WrapsSeatsRound) { Seat(seat.0 % 2) } else { seat };
        let chosen =
            if self.has(Fault::FavoursASeat) && seat == A { Move::Take(9) } else { chosen };
        self.race.apply(SeatMove(seat, chosen), &mut ())?;
        if self.has(Fault::MindsWhoMovedLast) {
            self.last_mover = seat;
        }
        if self.has(Fault::EndsOnAMove) && self.race.board(seat).unwrap().status().is_over() {
            self.race.tick(&mut ());
        }
        Ok(())
    }

    fn tick(&mut self, events: &mut impl Sink<u64>) {
        if !self.status().is_over() {
            self.race.tick(&mut ());
            self.ticks += 1;
            events.push(self.ticks);
        }
    }

    fn legal_steps(&self, out: &mut impl Sink<Self::Action>) {
        if !self.has(Fault::HidesSteps) {
            self.race.legal_steps(out);
        }
    }

    fn steps(&self) -> u64 {
        self.race.steps()
    }

    fn reseed(&mut self, _: u64) {}

    fn status(&self) -> Status {
        match self.race.status() {
            Status::Won if self.has(Fault::NeverWins) => Status::Lost,
            status => status,
        }
    }

    fn score(&self) -> u64 {
        let sum = self.score_of(A) + self.score_of(B);
        if self.has(Fault::AddsScoresUp) { sum } else { self.race.score() }
    }

    fn checksum(&self) -> u64 {
        self.race.checksum() ^ u64::from(self.last_mover.0)
    }
}

impl Match for Faulty {
    type Move = Move;

    fn seats(&self) -> usize {
        2
    }

    fn legal_moves(&self, seat: Seat, out: &mut impl Sink<Move>) {
        self.race.legal_moves(seat, out);
        if self.has(Fault::ListsARefusedMove) {
            out.push(Move::Take(10));
        }
    }

    fn is_playing(&self, seat: Seat) -> bool {
        self.race.is_playing(seat) && !self.has(Fault::ListsMovesWhenOut)
    }

    fn score_of(&self, seat: Seat) -> u64 {
        self.race.score_of(seat)
    }

    fn standings(&self) -> Standings {
        if self.has(Fault::RanksTooFew) {
            Standings::by_merit(1, |_| 0)
        } else {
            self.race.standings()
        }
    }

    fn retire(&mut self, seat: Seat, events: &mut impl Sink<u64>) {
        match self.fault {
            Fault::IgnoresRetiring => {}
            Fault::RetiresTheOther => self.race.retire(Seat(seat.0 ^ 1), &mut ()),
            Fault::RetiresWhenOver if self.status().is_over() && seat <= B => events.push(0),
            _ => self.race.retire(seat, &mut ()),
        }
    }

    fn winner(&self) -> Option<Seat> {
        let lies = self.has(Fault::NamesAnotherWinner) && self.race.score() >= 60;
        self.race.winner().map(|seat| Seat(seat.0 ^ u8::from(lies)))
    }
}

fn suite(fault: Fault) -> Suite<Faulty> {
    let suite = Suite::new([fault]).with_cases(4);
    // Standings that lack a seat would break this law first.
    if fault == Fault::RanksTooFew { suite } else { suite.with_equal_seats() }
}

#[test]
fn a_sound_match_passes() {
    suite(Fault::None).run_match().unwrap();
}

#[test]
fn each_planted_fault_is_caught_and_named() {
    for (fault, law) in [
        (Fault::RestoresPartly, "rollback gives another state"),
        (Fault::RestoresAllButEvents, "rollback gives other events"),
        (Fault::MindsWhoMovedLast, "the order of seats within a tick matters"),
        (Fault::EndsOnAMove, "a move ends the match before its tick does"),
        (Fault::FavoursASeat, "a player fares differently in another seat"),
        (Fault::NamesAnotherWinner, "the status, the winner and the standings disagree"),
        (Fault::NeverWins, "the status, the winner and the standings disagree"),
        (Fault::RanksTooFew, "the standings do not have every seat"),
        (Fault::AddsScoresUp, "the score is not the highest of the seats'"),
        (Fault::ListsARefusedMove, "a listed step is refused: SeatMove(Seat(0), Take(10))"),
        (Fault::HidesSteps, "the legal steps are not the seats' legal moves"),
        (Fault::ListsMovesWhenOut, "a seat that is out has moves"),
        (Fault::WrapsSeatsRound, "a seat that is not there takes part"),
        (Fault::IgnoresRetiring, "the match goes on with one seat"),
        (Fault::RetiresTheOther, "the only seat that stayed does not win"),
        (Fault::RetiresWhenOver, "retiring changes a finished match"),
        (Fault::MiscountsSeats, "the match has other seats than its config"),
    ] {
        let violation = suite(fault).run_match().expect_err(law);
        assert!(violation.to_string().contains(law), "{fault:?} gave: {violation}");
    }
}

#[test]
fn a_match_by_turns_may_mind_the_order_and_end_on_a_move() {
    for fault in [Fault::MindsWhoMovedLast, Fault::EndsOnAMove] {
        Suite::<Faulty>::new([fault]).by_turns().run_match().unwrap();
    }
}
