//! What each move and each tick of a series does.

use alloc::sync::Arc;

use super::{
    ScoreCard, Series, SeriesConfig, SeriesConfigError, SeriesEvent, SeriesIllegal, SeriesMove,
};
use crate::{
    Checksum, Game, MapSink, Sink, Status, Ticks,
    matches::{
        Match, MatchConfig, Seat, SeatCountError, SeatMove, Standings, rules::further_steps,
    },
};

impl<M: Match> Game for Series<M> {
    const NAME: &'static str = "match";

    type Config = SeriesConfig<M::Config>;
    type Action = SeatMove<SeriesMove<M::Move>>;
    type Event = SeriesEvent<M::Event>;
    type ConfigError = SeriesConfigError<M::ConfigError>;
    type Illegal = SeriesIllegal<M::Illegal>;

    fn new(config: &Self::Config, seed: u64) -> Result<Self, Self::ConfigError> {
        if !Self::Config::WINS.contains(&config.wins) {
            return Err(SeriesConfigError::Wins(config.wins));
        }
        let round = M::new(&config.round.for_round(0), seed).map_err(SeriesConfigError::Round)?;
        SeatCountError::check(round.seats(), 2..=Seat::MOST).map_err(SeriesConfigError::Seats)?;
        let card = ScoreCard::new(seed, Self::countdown_to(&round));
        let mut series = Self { config: Arc::new(config.clone()), round, card };
        series.count_round(&mut ());
        Ok(series)
    }

    fn apply(
        &mut self,
        SeatMove(seat, chosen): Self::Action,
        events: &mut impl Sink<Self::Event>,
    ) -> Result<(), Self::Illegal> {
        let is_between_rounds = self.is_between_rounds();
        match chosen {
            _ if self.status().is_over() => return Err(SeriesIllegal::Over),
            _ if seat.index() >= self.seats() => return Err(SeriesIllegal::NoSuchSeat(seat)),
            _ if self.has_resigned(seat) => return Err(SeriesIllegal::Resigned),
            SeriesMove::Play(_) if is_between_rounds => return Err(SeriesIllegal::BetweenRounds),
            SeriesMove::Play(_) if self.is_counting_down() => return Err(SeriesIllegal::Countdown),
            SeriesMove::Play(chosen) => {
                let own = &mut MapSink::new(&mut *events, SeriesEvent::Round);
                self.round.apply(SeatMove(seat, chosen), own).map_err(SeriesIllegal::Round)?;
                self.count_round(events);
            }
            SeriesMove::Ready if !is_between_rounds => return Err(SeriesIllegal::RoundRunning),
            SeriesMove::Ready if self.is_ready(seat) => return Err(SeriesIllegal::AlreadyReady),
            SeriesMove::Ready => {
                self.card.entries[seat.index()].is_ready = true;
                events.push(SeriesEvent::Ready(seat));
            }
            SeriesMove::Resign => self.retire(seat, events),
        }
        Ok(())
    }

    fn tick(&mut self, events: &mut impl Sink<Self::Event>) {
        if self.status().is_over() {
            return;
        }
        if self.is_between_rounds() {
            if self.is_deserted() {
                self.end(events);
            } else if self.stayers().all(|seat| self.is_ready(seat)) {
                self.begin_round(events);
            }
        } else if self.is_counting_down() && !self.is_deserted() {
            self.card.countdown -= Ticks::ONE;
            if !self.is_counting_down() {
                events.push(SeriesEvent::CountdownEnded);
            }
        } else {
            self.card.countdown = Ticks::ZERO;
            self.round.tick(&mut MapSink::new(&mut *events, SeriesEvent::Round));
            self.count_round(events);
        }
    }

    fn legal_steps(&self, out: &mut impl Sink<Self::Action>) {
        self.legal_seat_moves(out);
    }

    fn all_steps(&self, out: &mut impl Sink<Self::Action>) {
        self.legal_steps(out);
        if !self.status().is_over() && !self.is_counting_down() {
            for SeatMove(seat, step) in further_steps(&self.round) {
                out.push(SeatMove(seat, SeriesMove::Play(step)));
            }
        }
    }

    fn steps(&self) -> u64 {
        self.card.earlier_steps + self.round.steps()
    }

    fn step_cost(&self) -> Ticks {
        self.round.step_cost()
    }

    fn steps_per_snapshot(&self) -> usize {
        self.round.steps_per_snapshot()
    }

    fn reseed(&mut self, seed: u64) {
        self.round.reseed(seed);
        self.card.seeds = ScoreCard::seeds_from(seed);
    }

    fn status(&self) -> Status {
        self.card.status
    }

    fn score(&self) -> u64 {
        Seat::all(self.seats()).map(|seat| self.score_of(seat)).max().unwrap_or(0)
    }

    fn checksum(&self) -> u64 {
        let mut sum = Checksum::new();
        self.card.add_to(&mut sum, self.seats());
        sum.number(self.config.wins).number(self.round.checksum()).finish()
    }
}

impl<M: Match> Match for Series<M> {
    type Move = SeriesMove<M::Move>;

    fn seats(&self) -> usize {
        self.round.seats()
    }

    fn legal_moves(&self, seat: Seat, out: &mut impl Sink<Self::Move>) {
        if !self.is_playing(seat) || self.is_ready(seat) || self.is_counting_down() {
            return;
        }
        if self.is_between_rounds() {
            out.push(SeriesMove::Ready);
        } else {
            self.round.legal_moves(seat, &mut MapSink::new(out, SeriesMove::Play));
        }
    }

    /// A seat that is out of one round still plays the series.
    fn is_playing(&self, seat: Seat) -> bool {
        !self.status().is_over() && seat.index() < self.seats() && !self.has_resigned(seat)
    }

    fn score_of(&self, seat: Seat) -> u64 {
        self.card.entry(seat).earlier_score.saturating_add(self.round.score_of(seat))
    }

    fn standings(&self) -> Standings {
        if self.config.wins == 1 {
            return self.round.standings();
        }
        // Who resigns between the deciding blow and the end of its tick has won all the same.
        Standings::by_merit(self.seats(), |seat| {
            (!self.has_resigned(seat) || self.has_enough_wins(seat)).then(|| self.wins(seat))
        })
    }

    fn retire(&mut self, seat: Seat, events: &mut impl Sink<Self::Event>) {
        if !self.is_playing(seat) {
            return;
        }
        self.card.entries[seat.index()].has_resigned = true;
        events.push(SeriesEvent::Resigned(seat));
        if !self.is_between_rounds() {
            self.round.retire(seat, &mut MapSink::new(&mut *events, SeriesEvent::Round));
            self.count_round(events);
        }
    }
}

impl<M: Match> Series<M> {
    fn countdown_to(round: &M) -> Ticks {
        if round.has_countdown() { Ticks::ZERO } else { Self::COUNTDOWN }
    }

    fn is_counting_down(&self) -> bool {
        self.countdown() > Ticks::ZERO
    }

    fn stayers(&self) -> impl Iterator<Item = Seat> {
        Seat::all(self.seats()).filter(|&seat| !self.has_resigned(seat))
    }

    fn is_deserted(&self) -> bool {
        self.stayers().count() < 2
    }

    fn has_enough_wins(&self, seat: Seat) -> bool {
        self.wins(seat) >= self.config.wins
    }

    /// Call it after anything that may have ended a round which was running.
    fn count_round(&mut self, events: &mut impl Sink<SeriesEvent<M::Event>>) {
        if !self.round.status().is_over() {
            return;
        }
        let winner = self.round.winner();
        match winner {
            Some(seat) => self.card.entries[seat.index()].wins += 1,
            None => self.card.draws += 1,
        }
        self.card.countdown = Ticks::ZERO;
        events.push(SeriesEvent::RoundOver { number: self.round_number(), winner });
        let is_won = winner.is_some_and(|seat| self.has_enough_wins(seat));
        if is_won || self.draws() >= self.config.wins || self.is_deserted() {
            self.end(events);
        }
    }

    fn begin_round(&mut self, events: &mut impl Sink<SeriesEvent<M::Event>>) {
        let number = self.round_number() + 1;
        let config = self.config.round.for_round(number);
        // A config that can only just be dealt may fail with another seed.
        let Ok(round) = M::new(&config, self.card.seeds.next_u64()) else {
            return self.end(events);
        };
        for seat in Seat::all(self.seats()) {
            let earlier_score = self.score_of(seat);
            let entry = &mut self.card.entries[seat.index()];
            (entry.earlier_score, entry.is_ready) = (earlier_score, false);
        }
        self.card.earlier_steps = self.steps();
        self.card.countdown = Self::countdown_to(&round);
        (self.round, self.card.round_number) = (round, number);
        events.push(SeriesEvent::RoundBegan { number });
        for seat in Seat::all(self.seats()) {
            if self.has_resigned(seat) {
                self.round.retire(seat, &mut MapSink::new(&mut *events, SeriesEvent::Round));
            }
        }
        self.count_round(events);
    }

    fn end(&mut self, events: &mut impl Sink<SeriesEvent<M::Event>>) {
        self.card.status = self.standings().final_status();
        events.push(SeriesEvent::Ended { winner: self.winner() });
    }
}
