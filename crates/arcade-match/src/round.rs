//! An [`AnyRound`] is a match, by asking the one that it holds.

use std::error::Error;

use grid_core::{
    Game, MapSink, Sink, Status, Ticks,
    matches::{Match, Seat, SeatMove, Standings},
};

use crate::{
    any_move::AnyMove,
    kinds::{AnyEvent, AnyIllegal, AnyRound, Kind, RoundConfig, with_kind},
};

/// Why a round cannot be played, in its library's words.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct RoundError(Box<dyn Error + Send + Sync>);

impl Game for AnyRound {
    const NAME: &'static str = "round";

    type Config = RoundConfig;
    type Action = SeatMove<AnyMove>;
    type Event = AnyEvent;
    type ConfigError = RoundError;
    type Illegal = AnyIllegal;

    fn new(config: &RoundConfig, seed: u64) -> Result<Self, RoundError> {
        Self::deal(config, seed).map_err(RoundError)
    }

    fn apply(
        &mut self,
        action: SeatMove<AnyMove>,
        events: &mut impl Sink<AnyEvent>,
    ) -> Result<(), AnyIllegal> {
        with_kind!(self, own => apply(own, action, &mut AnySink(&mut |event| events.push(event))))
    }

    fn tick(&mut self, events: &mut impl Sink<AnyEvent>) {
        with_kind!(self, own => tick(own, &mut AnySink(&mut |event| events.push(event))));
    }

    fn legal_steps(&self, out: &mut impl Sink<Self::Action>) {
        self.legal_seat_moves(out);
    }

    fn steps(&self) -> u64 {
        with_kind!(self, own => own.steps())
    }

    fn step_cost(&self) -> Ticks {
        with_kind!(self, own => own.step_cost())
    }

    fn steps_per_snapshot(&self) -> usize {
        with_kind!(self, own => own.steps_per_snapshot())
    }

    fn reseed(&mut self, seed: u64) {
        with_kind!(self, own => own.reseed(seed));
    }

    fn status(&self) -> Status {
        with_kind!(self, own => own.status())
    }

    fn score(&self) -> u64 {
        with_kind!(self, own => own.score())
    }

    fn checksum(&self) -> u64 {
        with_kind!(self, own => own.checksum())
    }
}

impl Match for AnyRound {
    type Move = AnyMove;

    fn seats(&self) -> usize {
        with_kind!(self, own => own.seats())
    }

    fn legal_moves(&self, seat: Seat, out: &mut impl Sink<AnyMove>) {
        with_kind!(self, own => own.legal_moves(seat, &mut MapSink::new(out, AnyMove::from)));
    }

    fn is_playing(&self, seat: Seat) -> bool {
        with_kind!(self, own => own.is_playing(seat))
    }

    fn score_of(&self, seat: Seat) -> u64 {
        with_kind!(self, own => own.score_of(seat))
    }

    fn standings(&self) -> Standings {
        with_kind!(self, own => own.standings())
    }

    fn has_countdown(&self) -> bool {
        with_kind!(self, own => own.has_countdown())
    }

    fn retire(&mut self, seat: Seat, events: &mut impl Sink<AnyEvent>) {
        with_kind!(self, own => retire(own, seat, &mut AnySink(&mut |event| events.push(event))));
    }
}

/// Stands for every caller's sink, so that the page carries each match's rules only once.
struct AnySink<'a>(&'a mut dyn FnMut(AnyEvent));

impl AnySink<'_> {
    fn of<M: Kind>(&mut self) -> impl Sink<M::Event> {
        MapSink::new(self, M::any_event)
    }
}

impl Sink<AnyEvent> for AnySink<'_> {
    fn push(&mut self, event: AnyEvent) {
        self.0(event);
    }
}

fn apply<M: Kind + Match<Move: TryFrom<AnyMove>>>(
    round: &mut M,
    SeatMove(seat, any): SeatMove<AnyMove>,
    events: &mut AnySink,
) -> Result<(), AnyIllegal> {
    let own = any.try_into().map_err(|_| AnyIllegal::OtherGame)?;
    round.apply(SeatMove(seat, own), &mut events.of::<M>()).map_err(M::any_illegal)
}

fn tick<M: Kind>(round: &mut M, events: &mut AnySink) {
    round.tick(&mut events.of::<M>());
}

fn retire<M: Kind + Match>(round: &mut M, seat: Seat, events: &mut AnySink) {
    round.retire(seat, &mut events.of::<M>());
}
